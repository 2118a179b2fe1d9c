package org.crownhead.spi;

import java.util.Locale;

/** One of the two players. Either may move first. */
public enum Side {
    WHITE,
    BLACK;

    public Side opponent() {
        return this == WHITE ? BLACK : WHITE;
    }

    /** Returns {@code white} or {@code black}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns {@code White} or {@code Black}. */
    @Override
    public String toString() {
        return this == WHITE ? "White" : "Black";
    }
}
