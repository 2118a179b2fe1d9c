package org.crownhead.engine.train;

import java.util.SplittableRandom;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Weights;
import org.crownhead.spi.Side;

/** The network with which training begins when it has no other: it knows the variant's piece values and no more. */
public final class FirstWeights {
    /** Keeps every hidden sum inside the range in which it has a slope. */
    private static final float BIAS = 0.4f;

    private FirstWeights() {}

    public static Weights of(Features features, int hidden, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Weights weights = new Weights(features.inputs(), hidden);
        for (int feature = 0; feature < features.count(); feature++) {
            // Each of the two views carries half of a piece's value.
            float half = features.material(feature) / (2f * Evaluation.SCALE);
            weights.rows()[features.input(Side.WHITE, feature)][hidden] = half;
            weights.rows()[features.input(Side.BLACK, feature)][hidden] = -half;
        }
        for (int i = 0; i < hidden; i++) {
            weights.bias()[i] = BIAS;
            weights.mover()[i] = (float) random.nextDouble(-0.3, 0.3);
            weights.waiter()[i] = -weights.mover()[i];
            for (int input = 0; input < weights.inputs(); input++) {
                weights.rows()[input][i] = (float) random.nextGaussian(0, 0.015);
            }
        }
        return weights;
    }
}
