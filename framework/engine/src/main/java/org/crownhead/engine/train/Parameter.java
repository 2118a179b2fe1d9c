package org.crownhead.engine.train;

import java.util.Arrays;

/** A row of numbers that is being fitted, by Adam with weight decay. */
final class Parameter {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.998f;
    private static final float TINY = 1e-3f;

    final float[] values;
    final float[] slopes;

    private final float[] mean;
    private final float[] square;
    /** How strongly the values are drawn back to zero, compared with other rows'. */
    private final float doubt;

    Parameter(int length, float doubt) {
        this.values = new float[length];
        this.slopes = new float[length];
        this.mean = new float[length];
        this.square = new float[length];
        this.doubt = doubt;
    }

    /** Returns the factor that makes up for the running means having started at zero. */
    static float warmUp(int steps) {
        return (float) (Math.sqrt(1 - Math.pow(MEMORY, steps)) / (1 - Math.pow(MOMENTUM, steps)));
    }

    /** Moves the values against their slopes, and clears those. */
    void step(float rate, float decay) {
        float kept = 1 - rate * decay * doubt;
        for (int i = 0; i < values.length; i++) {
            // The small addends keep unused rows from fading into denormal numbers, on which processors are slow.
            mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * slopes[i] + 1e-20f;
            square[i] = MEMORY * square[i] + (1 - MEMORY) * slopes[i] * slopes[i] + 1e-20f;
            values[i] = kept * values[i] - rate * mean[i] / ((float) Math.sqrt(square[i]) + TINY);
        }
        Arrays.fill(slopes, 0);
    }
}
