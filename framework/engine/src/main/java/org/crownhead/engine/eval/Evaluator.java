package org.crownhead.engine.eval;

/** Evaluates one board incrementally during a search. */
public interface Evaluator {
    /** Must be called after each move or null move is made. */
    void onMake();

    /** Must be called after each move is unmade. */
    void onUnmake();

    /** Returns whether {@link #score} needs the true number of moves, which costs more than knowing of one. */
    boolean usesMobility();

    /**
     * Returns the static eval for the side to move.
     *
     * @param mobility the number of its legal moves, at least 1
     */
    int score(int mobility);

    /** Returns {@link Features#CORRECTION_KEY_COUNT} keys for correction history, packed into one {@code long}. */
    long correctionKeys();
}
