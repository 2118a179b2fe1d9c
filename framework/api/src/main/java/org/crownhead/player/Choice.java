package org.crownhead.player;

import java.util.Optional;
import org.crownhead.game.Move;

/**
 * A player's answer.
 *
 * @param move the move to play
 * @param analysis what the player thinks of the position, if it says
 */
public record Choice(Move move, Optional<Analysis> analysis) {
    public static Choice of(Move move) {
        return new Choice(move, Optional.empty());
    }

    public static Choice of(Move move, Analysis analysis) {
        return new Choice(move, Optional.of(analysis));
    }
}
