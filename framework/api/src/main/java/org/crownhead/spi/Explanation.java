package org.crownhead.spi;

import java.util.List;

/**
 * Why a game has ended, for a beginner.
 *
 * @param words whole sentences, such as {@code White has four in a row.}
 * @param squares the squares that show it, such as the winning line; there may be none
 */
public record Explanation(String words, List<Integer> squares) {
    public Explanation {
        squares = List.copyOf(squares);
    }

    public Explanation(String words) {
        this(words, List.of());
    }
}
