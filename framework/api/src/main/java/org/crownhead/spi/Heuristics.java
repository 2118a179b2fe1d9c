package org.crownhead.spi;

/**
 * Hints that make a search stronger or faster. Every method has a default that works, and none changes the rules. All
 * are called inside the search, so they should allocate nothing.
 *
 * @param <B> the variant's board
 */
public interface Heuristics<B extends Board> {
    /** The value of the least piece, and the unit of every score. */
    int UNIT = 100;

    /** The number of values that {@link #moveClass} may return. */
    int MOVE_CLASSES = 1 << 14;

    /** Returns what a piece is worth to its owner: negative where the aim is to lose it. */
    default int pieceValue(int piece) {
        return UNIT;
    }

    /**
     * Returns whether the position cannot be judged as it stands: the side to move must answer a threat, must capture,
     * or faces a goal already reached. The search then looks at every legal move, even past its depth, so a line of
     * such positions should soon end.
     */
    default boolean isForcing(B board) {
        return false;
    }

    /**
     * Adds to the empty list the tactical moves, which the search plays out before it judges a position. Each must be
     * legal, come once, and change the material or a {@link #tally} or leave the opponent no move; not every such move
     * need be given. Asked only where {@link #isForcing} is false. Every line of such moves must end.
     */
    default void generateTactical(B board, MoveList moves) {}

    /**
     * Estimates what a legal move wins, to try the best first: 0 for a quiet move, above 0 for a tactical move that
     * at least breaks even, and below 0 for one that loses material. See {@link #generateTactical} for which
     * moves are tactical.
     */
    default int gain(B board, long move) {
        return 0;
    }

    /**
     * Estimates what a quiet move throws away, by putting its piece where it can be taken for less; 0 or more. Near the
     * end of a line the search skips such moves, so leave this at 0 where giving pieces up is often right.
     */
    default int risk(B board, long move) {
        return 0;
    }

    /**
     * Returns a number from 0 to below {@link #MOVE_CLASSES} that is the same for moves that are alike in different
     * positions, such as one piece going to one square. The search learns which classes tend to be good, for each side
     * apart, so it pays to tell apart what makes a move good, such as whether it flees an attack.
     */
    default int moveClass(B board, long move) {
        return (int) (Keys.mix(move) & (MOVE_CLASSES - 1));
    }

    /**
     * Returns whether a search may score the position as a draw before the rules end the game: it has stood before in a
     * game that repetition draws, or a draw can be claimed.
     */
    default boolean isAsGoodAsDrawn(B board) {
        return false;
    }

    /**
     * Hands the turn to the other side without a move and returns true, if having the move here is almost surely no
     * burden; the key changes with the turn, and {@link Board#unmake} takes that back. Otherwise changes nothing and
     * returns false.
     */
    default boolean tryNullMove(B board) {
        return false;
    }

    /**
     * Writes the squares whose contents the last move may have changed, and returns how many there are. Too many is
     * harmless and too few is wrong. The board has at least one move, or null move, to take back.
     *
     * @param squares has room for exactly the squares of the layout
     */
    default int changedSquares(B board, int[] squares) {
        for (int square = 0; square < squares.length; square++) {
            squares[square] = square;
        }
        return squares.length;
    }

    /** Returns how many values {@link #tally} takes: 1 where the pieces on their squares tell the whole story. */
    default int tallies() {
        return 1;
    }

    /**
     * Returns a number from 0 to below {@link #tallies} for what a side has achieved that stands on no square, such as
     * the threats that it still needs to win. A learned evaluation sees it beside the pieces.
     */
    default int tally(B board, Side side) {
        return 0;
    }
}
