package org.crownhead.player;

/** Follows a player's thinking, and can cut it short. Its methods may be called from any thread. */
public interface Monitor {
    /** Neither listens nor stops. */
    Monitor NONE = new Monitor() {};

    /** Returns whether the player should answer now with the best move that it has. */
    default boolean shouldStop() {
        return false;
    }

    /** Returns how many of the best moves should get a line of their own in the analysis. */
    default int lines() {
        return 1;
    }

    /** Is told each time that the player has a better idea of the position. */
    default void progress(Analysis analysis) {}
}
