package org.crownhead.draughts;

import java.util.Set;

/**
 * The lines along which one piece moves or captures: one square long, or to the edge if it flies.
 *
 * @param lines the line from each square in each direction, empty where the piece may not go
 * @param directions the ordinal of the direction from each square to each other that is on one of its lines
 * @param compass the same directions
 * @param all the playing squares
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared; a record so that the JIT trusts its fields.
record Rays(long[] lines, byte[] directions, Compass compass, long all) {
    private static final int NORTH = Direction.NORTH.ordinal();
    private static final int EAST = Direction.EAST.ordinal();
    private static final int NORTH_EAST = Direction.NORTH_EAST.ordinal();
    private static final int NORTH_WEST = Direction.NORTH_WEST.ordinal();
    private static final int DIRECTIONS = 2 * Direction.RISING;

    static Rays of(Geometry geometry, Set<Direction> allowed, boolean flying) {
        long[] lines = new long[Long.SIZE * DIRECTIONS];
        byte[] directions = new byte[Long.SIZE * Long.SIZE];
        for (Direction direction : allowed) {
            for (long rest = geometry.all(); rest != 0; rest &= rest - 1) {
                int from = Long.numberOfTrailingZeros(rest);
                int to = geometry.next(from, direction);
                while (to != Geometry.NO_SQUARE) {
                    lines[from * DIRECTIONS + direction.ordinal()] |= 1L << to;
                    directions[from * Long.SIZE + to] = (byte) direction.ordinal();
                    to = flying ? geometry.next(to, direction) : Geometry.NO_SQUARE;
                }
            }
        }
        return new Rays(lines, directions, Compass.of(geometry, allowed), geometry.all());
    }

    /** Returns the free squares that a piece can move to. */
    long reach(int square, long occupied) {
        long seen = 0;
        if (compass.orthogonal()) {
            seen |= bothWays(square, NORTH, occupied) | bothWays(square, EAST, occupied);
        }
        if (compass.diagonal()) {
            seen |= bothWays(square, NORTH_EAST, occupied) | bothWays(square, NORTH_WEST, occupied);
        }
        return seen & ~occupied;
    }

    /** Returns the pieces that can be jumped from a square: the first of each line, if a free square is behind it. */
    long targets(int square, long occupied) {
        long targets = 0;
        if (compass.orthogonal()) {
            targets |= targets(square, NORTH, compass.n(), compass.s(), occupied);
            targets |= targets(square, EAST, compass.e(), compass.w(), occupied);
        }
        if (compass.diagonal()) {
            targets |= targets(square, NORTH_EAST, compass.ne(), compass.sw(), occupied);
            targets |= targets(square, NORTH_WEST, compass.nw(), compass.se(), occupied);
        }
        return targets;
    }

    /** Returns the free squares on which a jump over a victim in a direction may end. */
    long landings(int victim, int direction, long occupied) {
        long line = line(victim, direction);
        return (direction < Direction.RISING ? rising(line, occupied) : falling(line, occupied)) & ~occupied;
    }

    // Masking an index by a table's length changes nothing here, but spares the check of its bounds.

    long line(int square, int direction) {
        return lines[(square * DIRECTIONS + direction) & (lines.length - 1)];
    }

    int direction(int square, int target) {
        return directions[(square * Long.SIZE + target) & (directions.length - 1)];
    }

    private long bothWays(int square, int direction, long occupied) {
        return rising(line(square, direction), occupied)
                | falling(line(square, Direction.opposite(direction)), occupied);
    }

    private long targets(int square, int direction, Shift up, Shift down, long occupied) {
        long empty = all & ~occupied;
        return (Long.lowestOneBit(line(square, direction) & occupied) & up.before(empty))
                | (Long.highestOneBit(line(square, Direction.opposite(direction)) & occupied) & down.before(empty));
    }

    /** Cuts a line that leads to higher squares after its first piece. */
    private static long rising(long line, long occupied) {
        long blockers = line & occupied;
        return line & (blockers ^ (blockers - 1));
    }

    private static long falling(long line, long occupied) {
        return line & (Long.MIN_VALUE >> Long.numberOfLeadingZeros((line & occupied) | 1));
    }
}
