package org.crownhead.arena.match;

import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;

/** Follows a match, on the thread that runs it. */
public interface MatchListener {
    /** Hears nothing. */
    MatchListener NONE = new MatchListener() {};

    /** Is told once the players have been checked, and the games of an earlier run counted. */
    default void began(Progress progress) {}

    /** Is told of each game once, after it has been kept and counted. */
    default void finished(GameOrder order, GameResult result, Progress progress) {}

    /** Is told of what a user should know, but that does not stop the match. */
    default void warned(String warning) {}
}
