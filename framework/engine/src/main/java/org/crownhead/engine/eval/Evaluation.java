package org.crownhead.engine.eval;

import java.util.Map;
import org.crownhead.game.Position;
import org.crownhead.player.Score;

/** An evaluation function for one variant. Immutable, and shared by threads. */
@FunctionalInterface
public interface Evaluation {
    /** The score per unit of log-odds of the mover's expected points, so that 100 is about 60%. */
    int SCALE = Score.SCALE;

    /** Returns an evaluator that tracks the position's board from its current state. */
    Evaluator newEvaluator(Position<?> position);

    /** Returns the search's numbers that were tuned for this evaluation, by name. */
    default Map<String, Integer> searchSettings() {
        return Map.of();
    }
}
