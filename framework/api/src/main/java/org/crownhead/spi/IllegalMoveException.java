package org.crownhead.spi;

import java.util.OptionalInt;

/** Thrown when a move is well formed but not legal in the position. */
public final class IllegalMoveException extends MoveException {
    /** The reason to give where no particular rule can be named, as when a variant filters another's moves. */
    public static final String FORBIDDEN = "the rules of this game forbid it here";

    private final String reason;
    private final int origin;

    /** Takes the move and the rule that it breaks, such as {@code a capture is compulsory (e3:g5)}. */
    public IllegalMoveException(String move, String why) {
        this(move, why, Layout.NO_SQUARE);
    }

    /** Also takes the square of the piece that was meant to move, or {@link Layout#NO_SQUARE} if unknown. */
    public IllegalMoveException(String move, String why, int origin) {
        super(move, "is not legal: " + why);
        this.reason = why;
        this.origin = origin;
    }

    /** Returns the rule that the move breaks, without the move. */
    public String reason() {
        return reason;
    }

    /** Returns the square of the piece that was meant to move, which strict play counts as touched (FIDE 7.5.1). */
    public OptionalInt origin() {
        return origin == Layout.NO_SQUARE ? OptionalInt.empty() : OptionalInt.of(origin);
    }
}
