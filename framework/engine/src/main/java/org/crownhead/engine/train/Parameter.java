package org.crownhead.engine.train;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Numbers that are being fitted by Adam with weight decay, each of which is a part of one weight or of many. */
final class Parameter {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.998f;
    private static final float TINY = 1e-3f;

    /** For each weight, the number that is a part of it. */
    private final int[] shares;

    private final float[] values;
    private final float[] slopes;
    private final float[] mean;
    private final float[] square;
    private final float pace;
    private final float doubt;

    /**
     * Creates numbers that are all zero.
     *
     * @param share returns the index of the number that is a part of a weight
     * @param pace how quickly they move, compared with others
     * @param doubt how strongly they are drawn back to zero, compared with others
     */
    Parameter(int weights, IntUnaryOperator share, float pace, float doubt) {
        this.shares = new int[weights];
        Arrays.setAll(shares, share);
        int length = Arrays.stream(shares).max().orElse(0) + 1;
        this.values = new float[length];
        this.slopes = new float[length];
        this.mean = new float[length];
        this.square = new float[length];
        this.pace = pace;
        this.doubt = doubt;
    }

    /** Returns the factor that makes up for the running means having started at zero. */
    static float warmUp(int steps) {
        return (float) (Math.sqrt(1 - Math.pow(MEMORY, steps)) / (1 - Math.pow(MOMENTUM, steps)));
    }

    /** Moves the numbers against the slopes of their weights, and then adds them to the weights. */
    void step(float[] weightSlopes, float rate, float decay, float[] weights) {
        Arrays.fill(slopes, 0);
        for (int i = 0; i < shares.length; i++) {
            slopes[shares[i]] += weightSlopes[i];
        }
        descend(rate * pace, 1 - rate * pace * decay * doubt);
        for (int i = 0; i < shares.length; i++) {
            weights[i] += values[shares[i]];
        }
    }

    private void descend(float rate, float kept) {
        for (int i = 0; i < values.length; i++) {
            // The small addends keep unused numbers from fading into denormal ones, on which processors are slow.
            mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * slopes[i] + 1e-20f;
            square[i] = MEMORY * square[i] + (1 - MEMORY) * slopes[i] * slopes[i] + 1e-20f;
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = kept * values[i] - rate * mean[i] / ((float) Math.sqrt(square[i]) + TINY);
        }
    }
}
