package org.crownhead.engine.train;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.crownhead.engine.eval.Weights;
import org.crownhead.kernel.Kernels;
import org.crownhead.kernel.TrainingKernel;

/** Rows of weights, each its starting value plus one row of parameters for each term. AdamW optimizes the parameters. */
final class FactorizedWeights {
    private static final float BETA1 = 0.9f;
    private static final float BETA2 = 0.998f;
    private static final float EPSILON = 1e-3f;

    /**
     * Parameters that some rows of weights share.
     *
     * @param parameterOf maps the number of a row of weights to that of its row of parameters
     * @param rateScale multiplies the learning rate
     * @param decayScale multiplies the weight decay
     */
    record Term(IntUnaryOperator parameterOf, float rateScale, float decayScale) {}

    private final float[] start;
    private final int width;
    private final List<Term> terms;
    private final Kernels kernels;
    /** For each row of weights, its row of parameters in each term. */
    private final int[] parameterRows;
    /** The first row of each term's parameters, and the end of the last. */
    private final int[] firstRows;

    private final float[] values;
    private final float[] gradients;
    private final float[] firstMoment;
    private final float[] secondMoment;

    /** Creates parameters that are all zero. */
    FactorizedWeights(float[] start, int width, List<Term> terms) {
        this.start = start;
        this.width = width;
        this.terms = terms;
        this.kernels = Kernels.of(width);
        int rows = start.length / width;
        firstRows = new int[terms.size() + 1];
        for (int term = 0; term < terms.size(); term++) {
            int last = IntStream.range(0, rows)
                    .map(terms.get(term).parameterOf)
                    .max()
                    .orElseThrow();
            firstRows[term + 1] = firstRows[term] + last + 1;
        }
        parameterRows = new int[rows * terms.size()];
        Arrays.setAll(
                parameterRows,
                i -> firstRows[i % terms.size()]
                        + terms.get(i % terms.size()).parameterOf.applyAsInt(i / terms.size()));
        values = new float[firstRows[terms.size()] * width];
        gradients = new float[values.length];
        firstMoment = new float[values.length];
        secondMoment = new float[values.length];
    }

    /** Returns Adam's bias correction. */
    static float biasCorrection(int steps) {
        return (float) (Math.sqrt(1 - Math.pow(BETA2, steps)) / (1 - Math.pow(BETA1, steps)));
    }

    /** Takes one optimizer step, and sets the weights from the new parameters. */
    void step(float[] weightGradients, float rate, float decay, float[] weights) {
        TrainingKernel kernel = kernels.training();
        int count = terms.size();
        int rows = start.length / width;
        Arrays.fill(gradients, 0);
        for (int row = 0; row < rows; row++) {
            kernel.scatter(gradients, parameterRows, row * count, (row + 1) * count, weightGradients, row);
        }
        for (int term = 0; term < count; term++) {
            float termRate = rate * terms.get(term).rateScale;
            descend(
                    firstRows[term] * width,
                    firstRows[term + 1] * width,
                    termRate,
                    1 - termRate * decay * terms.get(term).decayScale);
        }
        for (int row = 0; row < rows; row++) {
            kernel.gather(values, parameterRows, row * count, (row + 1) * count, weights, row);
        }
        addStart(weights);
    }

    private void descend(int first, int end, float rate, float decayFactor) {
        for (int i = first; i < end; i++) {
            // The tiny addends keep the moments of unused parameters from becoming denormal, which is slow.
            firstMoment[i] = BETA1 * firstMoment[i] + (1 - BETA1) * gradients[i] + 1e-20f;
            secondMoment[i] = BETA2 * secondMoment[i] + (1 - BETA2) * gradients[i] * gradients[i] + 1e-20f;
        }
        for (int i = first; i < end; i++) {
            values[i] =
                    decayFactor * values[i] - rate * firstMoment[i] / ((float) Math.sqrt(secondMoment[i]) + EPSILON);
        }
    }

    private void addStart(float[] weights) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Math.min(Math.max(start[i] + weights[i], -Weights.LIMIT), Weights.LIMIT);
        }
    }
}
