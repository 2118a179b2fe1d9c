package org.crownhead.engine.eval;

import java.util.Arrays;
import org.crownhead.kernel.InferenceKernel;

/** Evaluates by a {@link Network}, with an {@link Accumulator} for each level of the tracker. Only a score updates them. */
final class NetworkEvaluator implements Evaluator {
    private final Network network;
    private final FeatureTracker<?> tracker;
    private Accumulator[] stack;
    /** The last level whose accumulator is up to date. */
    private int computed;

    NetworkEvaluator(Network network, FeatureTracker<?> tracker) {
        this.network = network;
        this.tracker = tracker;
        this.stack = new Accumulator[] {new Accumulator(network)};
    }

    @Override
    public void onMake() {
        tracker.onMake();
    }

    @Override
    public void onUnmake() {
        tracker.onUnmake();
        computed = Math.min(computed, tracker.level());
    }

    @Override
    public boolean usesMobility() {
        return false;
    }

    @Override
    public int score(int mobility) {
        InferenceKernel kernel = network.kernels.inference();
        int level = tracker.update();
        while (computed < level) {
            if (++computed == stack.length) {
                stack = Arrays.copyOf(stack, computed + 1);
                stack[computed] = new Accumulator(network);
            }
            stack[computed].advance(stack[computed - 1], tracker.delta(computed), kernel);
        }
        return stack[level].score(tracker.sideToMove().ordinal(), kernel);
    }

    @Override
    public long correctionKeys() {
        return tracker.correctionKeys();
    }
}
