package org.crownhead.engine.train;

import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Weights;
import org.crownhead.spi.Side;

/** Sums, on one thread, how the cross-entropy of samples changes with each weight. */
final class Gradient {
    final Weights slopes;

    private final Features features;
    private final float[] moverSums;
    private final float[] waiterSums;

    Gradient(Features features, int hidden) {
        this.features = features;
        this.slopes = new Weights(features.inputs(), hidden);
        this.moverSums = new float[hidden + 1];
        this.waiterSums = new float[hidden + 1];
    }

    void add(Sample sample, Weights weights) {
        float error = predict(sample, weights) - sample.points;
        slopes.mover()[weights.hidden()] += error;
        spread(sample, sample.mover, moverSums, weights.mover(), slopes.mover(), error, error);
        spread(sample, sample.mover.opponent(), waiterSums, weights.waiter(), slopes.waiter(), error, -error);
    }

    /** Returns the points that the weights expect for the sample's mover. */
    float predict(Sample sample, Weights weights) {
        int table = weights.hidden();
        float odds = weights.mover()[table]
                + look(sample, sample.mover, weights, moverSums, weights.mover())
                + look(sample, sample.mover.opponent(), weights, waiterSums, weights.waiter());
        odds += moverSums[table] - waiterSums[table];
        return (float) (1 / (1 + Math.exp(-odds)));
    }

    /** Fills one view's sums, and returns what its hidden part adds to the log-odds. */
    private float look(Sample sample, Side viewer, Weights weights, float[] sums, float[] output) {
        System.arraycopy(weights.bias(), 0, sums, 0, sums.length);
        for (char feature : sample.features) {
            add(sums, weights.rows()[features.input(viewer, feature)]);
        }
        float odds = 0;
        for (int i = 0; i < weights.hidden(); i++) {
            float clipped = clip(sums[i]);
            odds += clipped * clipped * output[i];
        }
        return odds;
    }

    /** Turns one view's sums into their slopes, and adds those to every row that went into them. */
    private void spread(
            Sample sample,
            Side viewer,
            float[] sums,
            float[] output,
            float[] outputSlopes,
            float error,
            float tableSlope) {
        int hidden = sums.length - 1;
        for (int i = 0; i < hidden; i++) {
            float clipped = clip(sums[i]);
            outputSlopes[i] += error * clipped * clipped;
            sums[i] = clipped < 1 ? 2 * error * clipped * output[i] : 0;
        }
        sums[hidden] = tableSlope;
        add(slopes.bias(), sums);
        for (char feature : sample.features) {
            add(slopes.rows()[features.input(viewer, feature)], sums);
        }
    }

    private static float clip(float sum) {
        return Math.min(Math.max(sum, 0), 1);
    }

    static void add(float[] to, float[] row) {
        for (int i = 0; i < to.length; i++) {
            to[i] += row[i];
        }
    }
}
