package org.crownhead.game;

import java.util.List;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Continuations;

/**
 * A small picture of one rule: a position, and what the rules make of some clicks in it. Clicks that complete a move
 * are drawn as that move, with what it takes. Clicks that only begin one are drawn with the squares that may come next.
 *
 * @param caption the rule, in a sentence
 * @param position in the variant's notation
 * @param clicked squares of the layout, as in a {@link Move#route}; with none, the position is drawn as it is
 * @param isAllowed false if the clicks show what the rule forbids
 * @param marked squares to highlight, such as a goal
 * @param focus the squares that the rule concerns, to which the picture is cut, or none for the whole board. Pieces
 *     elsewhere only make the position legal, and are not drawn
 */
public record Illustration(
        String caption,
        String position,
        List<Integer> clicked,
        boolean isAllowed,
        List<Integer> marked,
        List<Integer> focus) {
    public Illustration {
        clicked = List.copyOf(clicked);
        marked = List.copyOf(marked);
        focus = List.copyOf(focus);
    }

    /** Shows clicks that the rules allow, on the whole board. */
    public static Illustration of(String caption, String position, List<Integer> clicked) {
        return new Illustration(caption, position, clicked, true, List.of(), List.of());
    }

    public Illustration marking(List<Integer> squares) {
        return new Illustration(caption, position, clicked, isAllowed, squares, focus);
    }

    /** Returns whether a variant can read the position, and allows or forbids the clicks as this says. */
    public boolean holdsIn(Variant<?> variant) {
        try {
            Continuations ways = Position.read(variant, position, warning -> {}).continuations(clicked);
            return clicked.isEmpty()
                    || isAllowed != (ways.squares().isEmpty() && ways.moves().isEmpty());
        } catch (BadPositionException e) {
            return false;
        }
    }
}
