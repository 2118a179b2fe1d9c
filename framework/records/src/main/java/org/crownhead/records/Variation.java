package org.crownhead.records;

import java.util.List;

/**
 * A line that might have been played instead of a move.
 *
 * @param before the comments before its first move
 * @param plies its moves, at least one
 * @param after the comments that follow its closing parenthesis
 */
public record Variation(List<String> before, List<Ply> plies, List<String> after) {
    public Variation {
        before = Comments.tidy(before);
        plies = List.copyOf(plies);
        after = Comments.tidy(after);
        if (plies.isEmpty()) {
            throw new IllegalArgumentException("a variation needs a move");
        }
    }
}
