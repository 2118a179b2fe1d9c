package org.crownhead.draughts;

/**
 * One direction in which a whole set of men moves at once. The masks keep them on the board, so a rotation serves for
 * shifts either way.
 *
 * @param by what a step adds to a square
 * @param canStep the squares with a neighbour in this direction: none if the rules do not allow it
 * @param canJump the squares with two
 * @param flags what a man's step in this direction is, in the terms of {@link Moves}
 */
record Shift(int by, long canStep, long canJump, long flags) {
    static final Shift BARRED = new Shift(0, 0, 0, 0);

    static Shift of(Geometry geometry, Direction direction) {
        long canStep = 0;
        long canJump = 0;
        for (long rest = geometry.all(); rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            int next = geometry.next(square, direction);
            if (next != Geometry.NO_SQUARE) {
                canStep |= 1L << square;
                canJump |= geometry.next(next, direction) == Geometry.NO_SQUARE ? 0 : 1L << square;
            }
        }
        long flags = direction.ranks == 0 ? Moves.BY_MAN : Moves.BY_MAN | Moves.ADVANCE;
        return new Shift(geometry.shift(direction), canStep, canJump, flags);
    }

    long steps(long men, long empty) {
        return Long.rotateLeft(men & canStep, by) & empty;
    }

    long landings(long men, long prey, long empty) {
        return Long.rotateLeft(men & canJump, 2 * by) & Long.rotateLeft(prey, by) & empty;
    }

    long jumpers(long men, long prey, long empty) {
        return men & canJump & Long.rotateRight(prey, by) & Long.rotateRight(empty, 2 * by);
    }

    // The JIT does not fold a bit count of zero, so these two spell out that a barred direction adds nothing.

    int countSteps(long men, long empty) {
        return canStep == 0 ? 0 : Long.bitCount(steps(men, empty));
    }

    int countJumps(long men, long prey, long empty) {
        return canJump == 0 ? 0 : Long.bitCount(landings(men, prey, empty));
    }
}
