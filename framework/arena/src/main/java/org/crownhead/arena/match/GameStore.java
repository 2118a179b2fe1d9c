package org.crownhead.arena.match;

import java.util.function.BiConsumer;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.spi.Outcome;

/** Where a match keeps its games. The match calls these methods in their order, on its own thread. */
public interface GameStore extends AutoCloseable {
    /** Keeps nothing. */
    GameStore NONE = new GameStore() {};

    /** Gets ready, and tells the number and the outcome of each game that an earlier run has kept. */
    default void open(MatchPlan plan, BiConsumer<Integer, Outcome> earlier) {}

    /** Keeps a game. If it throws, the game does not count and the match stops. */
    default void keep(GameOrder order, GameResult result) {}

    /** Takes the results of a run that has ended or been cancelled. */
    default void conclude(MatchResults results) {}

    @Override
    default void close() {}
}
