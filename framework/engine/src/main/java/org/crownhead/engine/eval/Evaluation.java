package org.crownhead.engine.eval;

import org.crownhead.game.Position;

/** A way of judging one variant's positions. Immutable, and shared by threads. */
@FunctionalInterface
public interface Evaluation {
    /** The score that stands for odds of e to 1, so that 100 is worth about 60% of the points. */
    int SCALE = 250;

    /** Returns an evaluator that follows the position's board from where it now stands. */
    Evaluator follow(Position<?> position);
}
