package org.crownhead.draughts;

/** A direction on the board, seen by White. The first four lead to higher squares, and the rest are their opposites. */
enum Direction {
    NORTH(0, 1),
    EAST(1, 0),
    NORTH_EAST(1, 1),
    NORTH_WEST(-1, 1),
    SOUTH(0, -1),
    WEST(-1, 0),
    SOUTH_WEST(-1, -1),
    SOUTH_EAST(1, -1);

    /** How many directions lead to higher squares. */
    static final int RISING = 4;

    /** Stands where there is no direction's ordinal to give. */
    static final int NONE = -1;

    final int files;
    final int ranks;

    Direction(int files, int ranks) {
        this.files = files;
        this.ranks = ranks;
    }

    static int opposite(int ordinal) {
        return ordinal ^ RISING;
    }

    Direction opposite() {
        return values()[opposite(ordinal())];
    }

    boolean isDiagonal() {
        return files != 0 && ranks != 0;
    }
}
