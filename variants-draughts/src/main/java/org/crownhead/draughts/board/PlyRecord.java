package org.crownhead.draughts.board;

/**
 * Packs what a frame knows of its history into a {@code long}: the move that led there, less its victims; how often the
 * position has occurred before, once that has been asked; and the plies since a capture or a man's advance. The record
 * of a first frame is 0.
 */
final class PlyRecord {
    static final int NOT_COUNTED = -1;

    private static final int MOVE_SHIFT = Long.SIZE - DraughtsMove.VICTIMS;
    private static final int REPETITIONS_SHIFT = Integer.SIZE;
    private static final int REPETITIONS_MASK = 3;

    private PlyRecord() {}

    /** Returns the record of the frame that a move leads to. */
    static long after(long record, long move) {
        // The whole low half or nothing, since a branch on the kind of move could not be predicted.
        long ifReversible = ((move & DraughtsMove.IRREVERSIBLE) - 1) >>> Integer.SIZE;
        return move << MOVE_SHIFT | ((record + 1) & ifReversible);
    }

    static long move(long record) {
        return record >>> MOVE_SHIFT;
    }

    static int reversiblePlies(long record) {
        return (int) record;
    }

    /** Returns what {@link #withRepetitions} stored, or {@link #NOT_COUNTED}. */
    static int repetitions(long record) {
        return ((int) (record >>> REPETITIONS_SHIFT) & REPETITIONS_MASK) - 1;
    }

    /** Stores 0, 1 or 2. */
    static long withRepetitions(long record, int repetitions) {
        return record | (repetitions + 1L) << REPETITIONS_SHIFT;
    }
}
