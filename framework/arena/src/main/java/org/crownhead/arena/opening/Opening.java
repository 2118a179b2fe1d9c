package org.crownhead.arena.opening;

import java.io.Serializable;
import java.util.stream.Collectors;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.game.Variant;

/**
 * The beginning of a game, as plain text.
 *
 * @param position the first position, in the variant's notation
 * @param moves the moves from it, with spaces between them; perhaps none
 */
public record Opening(String position, String moves) implements Serializable {
    public static Opening of(Game game) {
        return new Opening(
                game.start().position(), game.history().stream().map(Move::text).collect(Collectors.joining(" ")));
    }

    /** Returns the game at the end of the opening. */
    public Game play(Variant<?> variant) {
        Game start = variant.newGame(position);
        return moves.isEmpty() ? start : start.play(moves.split(" ", -1));
    }
}
