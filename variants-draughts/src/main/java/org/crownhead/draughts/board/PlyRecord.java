package org.crownhead.draughts.board;

/**
 * Packs what a frame knows of its history into a {@code long}: the move that led there, less its victims; how often the
 * position has occurred before, once that has been asked; and the plies since a capture or a man's advance. The record
 * of a first frame is 0.
 */
final class PlyRecord {
    static final int NOT_COUNTED = -1;

    private static final long MOVE = (1L << DraughtsMove.VICTIMS) - 1;
    private static final int REPETITIONS_SHIFT = DraughtsMove.VICTIMS;
    private static final long ONE_PLY = 1L << Integer.SIZE;

    private PlyRecord() {}

    /** Returns the record of the frame that a move leads to. */
    static long after(long record, long move) {
        // All ones or none, since a branch on the kind of move could not be predicted.
        long ifReversible = ((move & DraughtsMove.IRREVERSIBLE) - 1) >> (Long.SIZE - 1);
        return (move & MOVE) | ((record + ONE_PLY) & -ONE_PLY & ifReversible);
    }

    static long move(long record) {
        return record & MOVE;
    }

    static int reversiblePlies(long record) {
        return (int) (record >>> Integer.SIZE);
    }

    /** Returns what {@link #withRepetitions} stored, or {@link #NOT_COUNTED}. */
    static int repetitions(long record) {
        return ((int) record >>> REPETITIONS_SHIFT) - 1;
    }

    static long withRepetitions(long record, int repetitions) {
        return record | (repetitions + 1L) << REPETITIONS_SHIFT;
    }
}
