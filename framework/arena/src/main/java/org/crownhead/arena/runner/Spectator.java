package org.crownhead.arena.runner;

import java.time.Duration;
import org.crownhead.annotation.Internal;
import org.crownhead.game.Game;
import org.crownhead.spi.Side;

/** Observes the games of a {@link LocalRunner} move by move. */
@FunctionalInterface
public interface Spectator {
    /** Does nothing. */
    Spectator NONE = (order, game) -> {};

    /** Called after the opening and after each move. It runs on the game's thread, while the clocks stand still. */
    void sees(GameOrder order, Game game);

    /** Called before {@link #sees}, for each side that has a clock. */
    @Internal
    default void seesClock(GameOrder order, Side side, Duration remaining) {}
}
