package org.crownhead.arena.runner;

import org.crownhead.text.BadInputException;

/**
 * Plays the games of one match, here or elsewhere. Orders and results are plain data, so they can cross a network. One
 * thread makes all the calls.
 */
public interface GameRunner extends AutoCloseable {
    /** Receives what becomes of games. It may be called from any thread, and returns at once. */
    interface Inbox {
        /** Takes a result. Results may come in any order and more than once: the first for each game counts. */
        void finished(GameResult result);

        /** Stops the match for a failure that is no player's fault. */
        void failed(Throwable cause);
    }

    /**
     * Makes sure, before the first game, that a player can play a variant.
     *
     * @throws BadInputException if it cannot
     */
    void check(String player, String variant, Conditions conditions) throws InterruptedException;

    /** Returns how many games may be under way at once. It is asked often, and may change; at 0 the match waits. */
    int capacity();

    /** Begins a game, without waiting for it. */
    void start(GameOrder order, Inbox inbox);

    /** Abandons the games that are under way, promptly, and releases their players. */
    @Override
    void close();
}
