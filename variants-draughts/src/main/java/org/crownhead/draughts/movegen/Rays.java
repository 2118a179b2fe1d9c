package org.crownhead.draughts.movegen;

import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.rules.Direction;

/**
 * The rays along which one piece moves or captures: one square long, or to the edge for a flying king.
 *
 * @param lines the ray from each square in each direction, empty where the piece may not go
 * @param directions the ordinal of the direction from each square to each square on one of its rays
 * @param shifts the shifts for the same directions
 * @param all the playing squares
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared; a record so that the JIT trusts its fields.
record Rays(long[] lines, byte[] directions, DirectionShifts shifts, long all) {
    private static final int NORTH = Direction.NORTH.ordinal();
    private static final int EAST = Direction.EAST.ordinal();
    private static final int NORTH_EAST = Direction.NORTH_EAST.ordinal();
    private static final int NORTH_WEST = Direction.NORTH_WEST.ordinal();

    static Rays of(Geometry geometry, int allowed, boolean flying) {
        long[] lines = new long[Long.SIZE * Direction.COUNT];
        byte[] directions = new byte[Long.SIZE * Long.SIZE];
        for (Direction direction : Direction.listOf(allowed)) {
            for (long rest = geometry.all().word0(); rest != 0; rest &= rest - 1) {
                int from = Long.numberOfTrailingZeros(rest);
                int to = geometry.next(from, direction);
                while (to != Geometry.NO_SQUARE) {
                    lines[from * Direction.COUNT + direction.ordinal()] |= 1L << to;
                    directions[from * Long.SIZE + to] = (byte) direction.ordinal();
                    to = flying ? geometry.next(to, direction) : Geometry.NO_SQUARE;
                }
            }
        }
        return new Rays(
                lines,
                directions,
                DirectionShifts.of(geometry, allowed),
                geometry.all().word0());
    }

    /** Returns the free squares that a piece can move to. */
    long reach(int square, long occupied) {
        long attacks = 0;
        if (shifts.orthogonal()) {
            attacks |= lineAttacks(square, NORTH, occupied) | lineAttacks(square, EAST, occupied);
        }
        if (shifts.diagonal()) {
            attacks |= lineAttacks(square, NORTH_EAST, occupied) | lineAttacks(square, NORTH_WEST, occupied);
        }
        return attacks & ~occupied;
    }

    /** Returns the pieces that can be jumped from a square: the first of each line, if a free square is behind it. */
    long targets(int square, long occupied) {
        long targets = 0;
        if (shifts.orthogonal()) {
            targets |= targets(square, NORTH, shifts.n(), shifts.s(), occupied);
            targets |= targets(square, EAST, shifts.e(), shifts.w(), occupied);
        }
        if (shifts.diagonal()) {
            targets |= targets(square, NORTH_EAST, shifts.ne(), shifts.sw(), occupied);
            targets |= targets(square, NORTH_WEST, shifts.nw(), shifts.se(), occupied);
        }
        return targets;
    }

    boolean canCapture(long pieces, long them, long occupied) {
        long targets = 0;
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            targets |= targets(Long.numberOfTrailingZeros(rest), occupied);
        }
        return (targets & them) != 0;
    }

    /** Returns the free squares on which a jump over a victim in a direction may end. */
    long landings(int victim, int direction, long occupied) {
        long line = line(victim, direction);
        // The line lies on one side of the victim, so one cut does nothing. That is cheaper than a branch.
        long above = -1L << victim;
        return positiveRay(line, occupied & above) & negativeRay(line, occupied & ~above) & ~occupied;
    }

    // Masking an index by the table's length changes nothing here, but lets the JIT drop the bounds check.

    long line(int square, int direction) {
        return lines[(square * Direction.COUNT + direction) & (lines.length - 1)];
    }

    int direction(int square, int target) {
        return directions[(square * Long.SIZE + target) & (directions.length - 1)];
    }

    private long lineAttacks(int square, int direction, long occupied) {
        return positiveRay(line(square, direction), occupied)
                | negativeRay(line(square, Direction.opposite(direction)), occupied);
    }

    private long targets(int square, int direction, Shift up, Shift down, long occupied) {
        long empty = all & ~occupied;
        return (Long.lowestOneBit(line(square, direction) & occupied) & up.before(empty))
                | (Long.highestOneBit(line(square, Direction.opposite(direction)) & occupied) & down.before(empty));
    }

    /** Cuts a line that leads to higher squares after its first piece. */
    private static long positiveRay(long line, long occupied) {
        long blockers = line & occupied;
        return line & (blockers ^ (blockers - 1));
    }

    private static long negativeRay(long line, long occupied) {
        return line & (Long.MIN_VALUE >> Long.numberOfLeadingZeros((line & occupied) | 1));
    }
}
