package org.crownhead.draughts;

import static org.crownhead.draughts.Moves.MOST_PIECES;

import java.util.List;

/**
 * An ordered list of {@link Criterion criteria} turned into weights, so that the captures that may be played are those
 * with the highest score. Each criterion outweighs all the later ones together.
 */
record Priority(long perPiece, long perKing, long byKing, long perOrder) {
    /** So fine a unit that n kings are worth more than 2n - 1 men, and less than 2n, for any n. */
    private static final long MAN = 64;

    private static final long KING = 2 * MAN - 1;

    static Priority of(List<Criterion> criteria) {
        Priority priority = new Priority(0, 0, 0, 0);
        for (Criterion criterion : criteria) {
            priority = switch (criterion) {
                case MOST_PIECES -> priority.then(MOST_PIECES, new Priority(1, 0, 0, 0));
                case MOST_KINGS -> priority.then(MOST_PIECES, new Priority(0, 1, 0, 0));
                case HIGHEST_VALUE -> priority.then(MOST_PIECES * KING, new Priority(MAN, KING - MAN, 0, 0));
                case BY_KING -> priority.then(1, new Priority(0, 0, 1, 0));
                case KINGS_EARLIEST -> priority.then((1L << MOST_PIECES) - 1, new Priority(0, 0, 0, 1));
            };
        }
        return priority;
    }

    /**
     * Scores a capture.
     *
     * @param kings the kings of both sides, before the move
     * @param order what {@link #orderAfter} gave for the last victim
     */
    long score(int from, long victims, long kings, long order) {
        return perPiece * Long.bitCount(victims)
                + perKing * Long.bitCount(victims & kings)
                + byKing * (kings >>> from & 1)
                + perOrder * order;
    }

    /** Notes one more victim in a number, at first 0, that is greater the earlier kings are taken. */
    long orderAfter(long order, long earlierVictims, int victim, long kings) {
        return perOrder == 0 ? 0 : order | (kings >>> victim & 1) << (MOST_PIECES - 1 - Long.bitCount(earlierVictims));
    }

    /** Returns whether it matters if a victim is a man or a king. */
    boolean weighsVictims() {
        return perKing != 0 || perOrder != 0;
    }

    private Priority then(long highestScore, Priority next) {
        long scale = highestScore + 1;
        return new Priority(
                perPiece * scale + next.perPiece,
                perKing * scale + next.perKing,
                byKing * scale + next.byKing,
                perOrder * scale + next.perOrder);
    }
}
