package org.crownhead.arena.runner;

import org.crownhead.game.Game;

/** Watches the games of a {@link LocalRunner} move by move. */
@FunctionalInterface
public interface Spectator {
    /** Watches nothing. */
    Spectator NONE = (order, game) -> {};

    /**
     * Is shown a game after its opening and after each move. It is called on the game's thread while a clock may be
     * running, so it should only pass the game on.
     */
    void sees(GameOrder order, Game game);
}
