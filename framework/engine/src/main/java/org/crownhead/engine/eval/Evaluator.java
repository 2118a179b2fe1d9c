package org.crownhead.engine.eval;

/** Follows one board through a search, so that judging a position costs only what the last moves changed. */
public interface Evaluator {
    /** Is told that a move, or a null move, has just been made. */
    void made();

    /** Is told that the last move has been taken back. */
    void unmade();

    /**
     * Returns what the position is worth to the side to move.
     *
     * @param mobility the number of its legal moves, at least 1
     */
    int score(int mobility);

    /** Returns {@link Features#OUTLINE_PARTS} hashes of where some of the pieces stand, side by side. */
    long outline();
}
