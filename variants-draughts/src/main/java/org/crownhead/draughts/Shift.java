package org.crownhead.draughts;

/**
 * One direction in which a whole set of pieces moves at once. Every {@code empty} given to it must hold playing squares
 * only: a piece that is shifted off the board is then lost by itself, unless it would come back in at the other edge.
 *
 * @param up what a step adds to a square, or 0 if it leads to a lower one
 * @param down what a step takes from a square, or 0
 * @param kept every square but those from which a step would come back in: none if the rules bar the direction
 * @param flags what a man's step in this direction is, in the terms of {@link Moves}
 */
record Shift(int up, int down, long kept, long flags) {
    static final Shift BARRED = new Shift(0, 0, 0, 0);

    static Shift of(Geometry geometry, Direction direction) {
        int up = Math.max(0, geometry.shift(direction));
        int down = Math.max(0, -geometry.shift(direction));
        long kept = -1;
        for (long rest = geometry.all(); rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            if (geometry.next(square, direction) == Geometry.NO_SQUARE
                    && (1L << square << up >>> down & geometry.all()) != 0) {
                kept ^= 1L << square;
            }
        }
        return new Shift(up, down, kept, direction.ranks == 0 ? Moves.BY_MAN : Moves.BY_MAN | Moves.ADVANCE);
    }

    /** Returns the squares one step on. */
    long after(long squares) {
        return (squares & kept) << up >>> down;
    }

    /** Returns the squares from which one step leads to the given ones. */
    long before(long squares) {
        return squares << down >>> up & kept;
    }

    long landings(long men, long prey, long empty) {
        return after(after(men) & prey) & empty;
    }

    long jumpers(long men, long prey, long empty) {
        return men & before(prey & before(empty));
    }

    // The JIT does not fold a bit count of zero, so these two spell out that a barred direction adds nothing.

    int countSteps(long men, long empty) {
        return kept == 0 ? 0 : Long.bitCount(after(men) & empty);
    }

    int countJumps(long men, long prey, long empty) {
        return kept == 0 ? 0 : Long.bitCount(landings(men, prey, empty));
    }
}
