package org.crownhead.examples.connectfour;

/**
 * Sets of squares as the bits of a {@code long}. Each column takes seven bits from the bottom up, of which the top one
 * stays clear, so that a shifted line never runs on into the next column.
 */
final class Bits {
    static final int COLUMNS = 7;
    static final int ROWS = 6;

    private static final int UP = 1;
    private static final int RIGHT = ROWS + 1;
    private static final int RISING = RIGHT + UP;
    private static final int FALLING = RIGHT - UP;

    private static final long BOTTOM = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001L;
    private static final long ALL = BOTTOM * ((1 << ROWS) - 1);

    private Bits() {}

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
    static long landings(long discs) {
        return (discs + BOTTOM) & ALL;
    }

    /** Returns the discs that have a gap below them. */
    static long floating(long discs) {
        return discs & ~BOTTOM & ~(discs << UP);
    }

    static boolean hasFour(long discs) {
        return (fours(discs, UP) | fours(discs, RIGHT) | fours(discs, RISING) | fours(discs, FALLING)) != 0;
    }

    /** Returns the squares, free or not, on which one more disc would make four. */
    static long completions(long discs) {
        return gaps(discs, UP) | gaps(discs, RIGHT) | gaps(discs, RISING) | gaps(discs, FALLING);
    }

    private static long fours(long discs, int step) {
        long pairs = discs & (discs >>> step);
        return pairs & (pairs >>> (2 * step));
    }

    /** A gap has two discs on one side of it, and a third beyond those or on its other side. */
    private static long gaps(long discs, int step) {
        long before = discs << step;
        long after = discs >>> step;
        long twoBefore = before & (before << step);
        long twoAfter = after & (after >>> step);
        return (twoBefore & ((twoBefore << step) | after)) | (twoAfter & ((twoAfter >>> step) | before));
    }
}
