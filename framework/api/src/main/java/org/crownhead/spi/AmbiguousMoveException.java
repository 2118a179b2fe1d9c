package org.crownhead.spi;

import java.util.List;

/** The text fits more than one legal move. */
public final class AmbiguousMoveException extends MoveException {
    private final List<String> candidates;

    /** Quotes the text and offers the moves that it fits, each as {@link Notation#writeMove} writes it. */
    public AmbiguousMoveException(String text, List<String> candidates) {
        super(text, "is ambiguous: it could be " + String.join(" or ", candidates));
        this.candidates = List.copyOf(candidates);
    }

    /** Returns the moves that the text fits, each written so that it fits no other. */
    public List<String> candidates() {
        return candidates;
    }
}
