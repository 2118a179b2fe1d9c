package org.crownhead.draughts.movegen;

import org.crownhead.draughts.board.DraughtsMove;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.rules.Direction;

/**
 * Shifts a bitboard one step in one direction. Every {@code empty} argument must hold playing squares only, so that a
 * piece shifted off the board is dropped.
 *
 * @param up what a step adds to a square, or 0 if it leads to a lower one
 * @param down what a step subtracts from a square, or 0
 * @param mask every square but those from which a step would wrap around; none if the rules forbid the direction
 * @param flags the {@link DraughtsMove} flags of a man's step in this direction
 */
record Shift(int up, int down, long mask, long flags) {
    static final Shift UNUSED = new Shift(0, 0, 0, 0);

    static Shift of(Geometry geometry, Direction direction) {
        int up = Math.max(0, geometry.shift(direction));
        int down = Math.max(0, -geometry.shift(direction));
        long mask = -1;
        for (long rest = geometry.all().word0(); rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            if (geometry.next(square, direction) == Geometry.NO_SQUARE
                    && (1L << square << up >>> down & geometry.all().word0()) != 0) {
                mask ^= 1L << square;
            }
        }
        return new Shift(
                up,
                down,
                mask,
                direction.ranks == 0 ? DraughtsMove.BY_MAN : DraughtsMove.BY_MAN | DraughtsMove.ADVANCE);
    }

    /** Returns the squares one step on. */
    long after(long squares) {
        return (squares & mask) << up >>> down;
    }

    /** Returns the squares from which one step leads to the given ones. */
    long before(long squares) {
        return squares << down >>> up & mask;
    }

    long landings(long men, long capturable, long empty) {
        return leap(jumpers(men, capturable, empty));
    }

    /** Returns the landings of men that can jump. */
    long leap(long jumpers) {
        return jumpers << (2 * up) >>> (2 * down);
    }

    long jumpers(long men, long capturable, long empty) {
        return men & before(capturable & before(empty));
    }

    /** Counts the moves over a line of at least one other man. */
    int countLineMoves(long men, long empty) {
        int count = 0;
        for (long ahead = after(men) & men; ahead != 0; ahead = after(ahead) & men) {
            count += Long.bitCount(after(ahead) & empty);
        }
        return count;
    }

    // The JIT does not fold a bit count of zero, so these two test for an unused direction.

    int countSteps(long men, long empty) {
        return mask == 0 ? 0 : Long.bitCount(after(men) & empty);
    }

    int countJumps(long men, long capturable, long empty) {
        return mask == 0 ? 0 : Long.bitCount(jumpers(men, capturable, empty));
    }
}
