package org.crownhead.spi;

import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/** The text is not a position of the variant. */
public final class BadPositionException extends BadInputException {
    /** Quotes the text and says what is wrong with it, as in {@code square 30 is used twice}. */
    public BadPositionException(String text, String why) {
        super("bad position \"" + Printable.excerpt(text) + "\": " + why);
    }
}
