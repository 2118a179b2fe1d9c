package org.crownhead.draughts;

/**
 * A draw after some moves by each side, all of them played in one kind of ending and none of them restarting the count.
 *
 * @param minPieces with {@code maxPieces} and {@code minKings}, bounds the pieces that face a lone king, or in other
 *     endings all those on the board
 * @param loneKingMoves whether only the lone king's moves are counted
 * @param houseRule whether the count is ours rather than the game's own
 */
record DrawCount(
        int moves,
        Restart restartedBy,
        Ending ending,
        int minPieces,
        int maxPieces,
        int minKings,
        boolean loneKingMoves,
        boolean houseRule) {

    /** The moves that start a count afresh. */
    enum Restart {
        NOTHING(0),
        CAPTURE(Moves.CAPTURE),
        CAPTURE_OR_CROWNING(Moves.CAPTURE | Moves.CROWNING),
        CAPTURE_OR_ADVANCE(Moves.CAPTURE | Moves.ADVANCE),
        CAPTURE_OR_MAN_MOVE(Moves.CAPTURE | Moves.BY_MAN);

        final long flags;

        Restart(long flags) {
            this.flags = flags;
        }
    }

    /** The positions in which a count runs. */
    enum Ending {
        ANY,
        KINGS_ON_BOTH_SIDES,
        LONE_KING,
        /** The lone king is the only piece on the diagonal from corner to corner. */
        LONE_KING_ON_LONG_DIAGONAL;

        boolean hasLoneKing() {
            return this == LONE_KING || this == LONE_KING_ON_LONG_DIAGONAL;
        }
    }

    /** Returns whether the count runs whatever is on the board. */
    boolean isUnconditional() {
        return ending == Ending.ANY && minPieces <= 1 && maxPieces == Long.SIZE && minKings == 0;
    }

    boolean admits(long pieces, long kings) {
        int count = Long.bitCount(pieces);
        return count >= minPieces && count <= maxPieces && Long.bitCount(pieces & kings) >= minKings;
    }
}
