package org.crownhead.engine.train;

import java.util.List;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.game.Variant;

/** Plays the self-play games of a training run, here or elsewhere. */
@FunctionalInterface
public interface SelfPlayRunner {
    /**
     * What one generation's games are played with.
     *
     * @param nodes how many positions each move searches
     */
    record Generation(Variant<?> variant, WeightsFile weights, int nodes, long seed) {}

    /** Receives the games, from any thread. */
    @FunctionalInterface
    interface Collector {
        /** Takes the samples of one or more games, and returns whether more are wanted. */
        boolean collect(List<TrainingSample> samples);
    }

    /** Plays at least one game, and returns once the collector wants no more and has had those under way. */
    void play(Generation generation, Collector collector) throws InterruptedException;
}
