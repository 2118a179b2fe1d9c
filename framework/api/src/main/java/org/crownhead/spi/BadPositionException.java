package org.crownhead.spi;

import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/** Thrown when a text is not a valid position of the variant. */
public final class BadPositionException extends BadInputException {
    private final String reason;

    /** Takes the text and what is wrong with it, such as {@code square 30 is used twice}. */
    public BadPositionException(String text, String why) {
        super("bad position \"" + Printable.excerpt(text) + "\": " + why);
        this.reason = why;
    }

    /** Returns what is wrong, without the text. */
    public String reason() {
        return reason;
    }
}
