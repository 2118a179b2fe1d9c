package org.crownhead.draughts;

import java.util.Set;

/**
 * The lines along which one piece moves or captures: one square long, or to the edge if it flies.
 *
 * @param table the line from each square in each direction, empty where the piece may not go
 * @param orthogonal whether any line follows a rank or a file
 * @param diagonal whether any line follows a diagonal
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared; a record so that the JIT trusts its fields.
record Rays(long[] table, boolean orthogonal, boolean diagonal) {
    private static final int NORTH = Direction.NORTH.ordinal();
    private static final int EAST = Direction.EAST.ordinal();
    private static final int NORTH_EAST = Direction.NORTH_EAST.ordinal();
    private static final int NORTH_WEST = Direction.NORTH_WEST.ordinal();
    private static final int DIRECTIONS = 2 * Direction.RISING;

    static Rays of(Geometry geometry, Set<Direction> directions, boolean flying) {
        long[] table = new long[Long.SIZE * DIRECTIONS];
        boolean orthogonal = false;
        boolean diagonal = false;
        for (Direction direction : directions) {
            orthogonal |= !direction.isDiagonal();
            diagonal |= direction.isDiagonal();
            for (long rest = geometry.all(); rest != 0; rest &= rest - 1) {
                int from = Long.numberOfTrailingZeros(rest);
                int to = geometry.next(from, direction);
                while (to != Geometry.NO_SQUARE) {
                    table[from * DIRECTIONS + direction.ordinal()] |= 1L << to;
                    to = flying ? geometry.next(to, direction) : Geometry.NO_SQUARE;
                }
            }
        }
        return new Rays(table, orthogonal, diagonal);
    }

    /** Returns every line from a square, each as far as its first piece, which is included. */
    long sight(int square, long occupied) {
        return (orthogonal ? bothWays(square, NORTH, occupied) | bothWays(square, EAST, occupied) : 0)
                | (diagonal ? bothWays(square, NORTH_EAST, occupied) | bothWays(square, NORTH_WEST, occupied) : 0);
    }

    /** Returns the free squares on which a jump over a victim in a direction may end. */
    long landings(int victim, int direction, long occupied) {
        long line = table[victim * DIRECTIONS + direction];
        return (direction < Direction.RISING ? rising(line, occupied) : falling(line, occupied)) & ~occupied;
    }

    private long bothWays(int square, int direction, long occupied) {
        return rising(table[square * DIRECTIONS + direction], occupied)
                | falling(table[square * DIRECTIONS + Direction.opposite(direction)], occupied);
    }

    private static long rising(long line, long occupied) {
        long blockers = line & occupied;
        return line & (blockers ^ (blockers - 1));
    }

    private static long falling(long line, long occupied) {
        return line & (Long.MIN_VALUE >> Long.numberOfLeadingZeros((line & occupied) | 1));
    }
}
