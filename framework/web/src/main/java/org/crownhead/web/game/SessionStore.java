package org.crownhead.web.game;

/** Stores games, each under an id that cannot be guessed. */
interface SessionStore {
    /** Stores a new game, and returns its id. */
    String add(GameSession session);

    /** Returns a game as it was last saved, or fails with status 404 if the id is unknown. */
    GameSession get(String id) throws InterruptedException;

    /** Saves what has changed in a game. If that fails, the change is discarded. */
    void save(String id, GameSession session);
}
