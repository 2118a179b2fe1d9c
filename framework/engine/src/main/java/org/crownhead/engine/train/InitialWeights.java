package org.crownhead.engine.train;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.NetworkShape;
import org.crownhead.engine.eval.PairFeatureIndex;
import org.crownhead.engine.eval.Weights;

/** Initializes what training starts from: a whole network, or the hidden units that widen one. */
final class InitialWeights {
    /** Starts every hidden unit above 0, where the ReLU has a gradient. */
    private static final float BIAS = 0.3f;

    /** Its sign alternates, so that new units cancel in pairs. */
    private static final float OUTPUT = 0.3f;
    /** Breaks the symmetry between the hidden units. */
    private static final double NOISE = 0.002;

    private InitialWeights() {}

    /** Returns a network that evaluates by the variant's piece values. */
    static Weights of(PairFeatureIndex pairs, NetworkShape shape, long seed) {
        Features features = pairs.features();
        Weights weights = new Weights(pairs, shape);
        for (int feature = 0; feature < features.count(); feature++) {
            weights.psqt()[features.fromOwnerPerspective(feature)] =
                    (float) features.sign(feature) * features.value(feature) / Evaluation.SCALE;
        }
        return initializeUnits(pairs, weights, 0, seed);
    }

    /** Returns a network in a shape that is no smaller, which evaluates nearly as the given one does. */
    static Weights grow(PairFeatureIndex pairs, Weights weights, NetworkShape shape, long seed) {
        return initializeUnits(
                pairs, weights.copyFor(pairs, shape), weights.shape().width(), seed);
    }

    private static Weights initializeUnits(PairFeatureIndex pairs, Weights weights, int firstUnit, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int width = weights.shape().width();
        float[] hidden = weights.hidden();
        for (int i = 0; i < hidden.length; i++) {
            if (i % width >= firstUnit) {
                hidden[i] = (float) random.nextGaussian(0, NOISE);
            }
        }
        for (int anchor = 0; pairs.isAnchor(anchor); anchor++) {
            int bias = pairs.biasIndex(anchor) * width;
            Arrays.fill(hidden, bias + firstUnit, bias + width, BIAS);
        }
        for (int row = 0; row < 2 * weights.shape().phases(); row++) {
            for (int unit = firstUnit; unit < width; unit++) {
                weights.output()[row * width + unit] = (row + unit) % 2 == 0 ? OUTPUT : -OUTPUT;
            }
        }
        return weights;
    }
}
