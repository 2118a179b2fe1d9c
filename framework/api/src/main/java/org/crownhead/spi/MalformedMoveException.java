package org.crownhead.spi;

/** The text is not a move in the variant's notation. */
public final class MalformedMoveException extends MoveException {
    /** Quotes the text and says what a move looks like, as in {@code write it like c3-d4}. */
    public MalformedMoveException(String text, String advice) {
        super(text, "is not a move: " + advice);
    }
}
