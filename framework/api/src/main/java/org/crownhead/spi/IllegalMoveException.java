package org.crownhead.spi;

/** The move is well written, but the rules do not allow it here. */
public final class IllegalMoveException extends MoveException {
    /** Quotes the move and gives the rule that it breaks, as in {@code a capture is compulsory (e3:g5)}. */
    public IllegalMoveException(String move, String why) {
        super(move, "is not legal: " + why);
    }
}
