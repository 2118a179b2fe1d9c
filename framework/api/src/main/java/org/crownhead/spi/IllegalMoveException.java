package org.crownhead.spi;

import java.util.OptionalInt;

/** The move is well written, but the rules do not allow it here. */
public final class IllegalMoveException extends MoveException {
    private final int origin;

    /** Quotes the move and gives the rule that it breaks, as in {@code a capture is compulsory (e3:g5)}. */
    public IllegalMoveException(String move, String why) {
        this(move, why, Layout.NO_SQUARE);
    }

    /** Also gives the square of the piece that was meant to move, or {@link Layout#NO_SQUARE} if that is unclear. */
    public IllegalMoveException(String move, String why, int origin) {
        super(move, "is not legal: " + why);
        this.origin = origin;
    }

    /** Returns the square of the piece that was meant to move, which strict play counts as touched (FIDE 7.5.1). */
    public OptionalInt origin() {
        return origin == Layout.NO_SQUARE ? OptionalInt.empty() : OptionalInt.of(origin);
    }
}
