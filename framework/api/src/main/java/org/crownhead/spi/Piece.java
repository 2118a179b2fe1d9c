package org.crownhead.spi;

import org.jspecify.annotations.Nullable;

/**
 * One thing that a square can hold.
 *
 * @param side its owner, or null for something that belongs to neither side
 * @param name its kind in lower case, the same for both sides, such as {@code man}
 * @param letter stands for it in plain text and in a {@link Placement}: by custom a capital for White
 * @param glyph stands for it, one cell wide, in a terminal that colours it by its side
 */
public record Piece(@Nullable Side side, String name, char letter, String glyph) {
    public Piece {
        if (letter <= ' ' || letter > '~' || Character.isDigit(letter) || "/.;\"".indexOf(letter) >= 0) {
            throw new IllegalArgumentException("'" + letter + "' cannot stand for the " + name + ": choose a letter");
        }
    }

    /** Creates a piece that every terminal shows by its letter. */
    public Piece(@Nullable Side side, String name, char letter) {
        this(side, name, letter, String.valueOf(letter));
    }
}
