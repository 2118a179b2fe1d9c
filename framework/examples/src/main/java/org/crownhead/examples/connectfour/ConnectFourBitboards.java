package org.crownhead.examples.connectfour;

/**
 * Bitboard operations for Connect Four. Each column takes seven bits from the bottom up. The top one stays clear, so
 * that a shifted line never wraps into the next column.
 */
final class ConnectFourBitboards {
    static final int COLUMNS = 7;
    static final int ROWS = 6;

    private static final int UP = 1;
    private static final int RIGHT = ROWS + 1;
    private static final int UP_RIGHT = RIGHT + UP;
    private static final int DOWN_RIGHT = RIGHT - UP;

    private static final long BOTTOM_ROW = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001L;
    private static final long ALL_SQUARES = BOTTOM_ROW * ((1 << ROWS) - 1);

    private ConnectFourBitboards() {}

    /** Returns the bit of a square of the layout. */
    static long of(int square) {
        return 1L << (square % COLUMNS * RIGHT + square / COLUMNS);
    }

    /** Returns the layout's square for a single bit. */
    static int square(long bit) {
        int index = Long.numberOfTrailingZeros(bit);
        return index % RIGHT * COLUMNS + index / RIGHT;
    }

    /** Returns the lowest free square of each column: adding 1 to a stack carries up to just above it. */
    static long lowestFreeSquares(long discs) {
        return (discs + BOTTOM_ROW) & ALL_SQUARES;
    }

    /** Returns the discs that have a gap below them. */
    static long floating(long discs) {
        return discs & ~BOTTOM_ROW & ~(discs << UP);
    }

    static boolean hasFour(long discs) {
        return (foursAlong(discs, UP)
                        | foursAlong(discs, RIGHT)
                        | foursAlong(discs, UP_RIGHT)
                        | foursAlong(discs, DOWN_RIGHT))
                != 0;
    }

    /** Returns the discs that are part of four in a row. */
    static long inFours(long discs) {
        long lines = 0;
        for (int step : new int[] {UP, RIGHT, UP_RIGHT, DOWN_RIGHT}) {
            long first = foursAlong(discs, step);
            long firstTwo = first | (first << step);
            lines |= firstTwo | (firstTwo << (2 * step));
        }
        return lines;
    }

    /** Returns the squares, free or not, on which one more disc would make four in a row. */
    static long winningSquares(long discs) {
        return winningSquaresAlong(discs, UP)
                | winningSquaresAlong(discs, RIGHT)
                | winningSquaresAlong(discs, UP_RIGHT)
                | winningSquaresAlong(discs, DOWN_RIGHT);
    }

    private static long foursAlong(long discs, int step) {
        long pairs = discs & (discs >>> step);
        return pairs & (pairs >>> (2 * step));
    }

    /** Such a square has two discs on one side of it, and a third beyond those or on its other side. */
    private static long winningSquaresAlong(long discs, int step) {
        long before = discs << step;
        long after = discs >>> step;
        long twoBefore = before & (before << step);
        long twoAfter = after & (after >>> step);
        return (twoBefore & ((twoBefore << step) | after)) | (twoAfter & ((twoAfter >>> step) | before));
    }
}
