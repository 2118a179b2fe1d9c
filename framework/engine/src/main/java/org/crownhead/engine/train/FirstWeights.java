package org.crownhead.engine.train;

import static org.crownhead.engine.eval.Weights.LANES;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Sight;
import org.crownhead.engine.eval.Weights;
import org.crownhead.engine.eval.WeightsFile;

/** The network with which training begins when it has no other: it knows the variant's piece values and no more. */
public final class FirstWeights {
    /** Keeps every sum above 0, where it has a slope. */
    private static final float BIAS = 0.3f;

    private static final float OUTPUT = 0.3f;
    /** Just enough for the lanes to learn different things. */
    private static final double NOISE = 0.002;

    private FirstWeights() {}

    public static WeightsFile of(Sight sight, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Features features = sight.features();
        Weights weights = new Weights(sight);
        float[] rows = weights.rows();
        for (int i = 0; i < rows.length; i++) {
            rows[i] = (float) random.nextGaussian(0, NOISE);
        }
        for (int feature = 0; feature < features.count(); feature++) {
            weights.table()[features.asOwnerSees(feature)] =
                    (float) features.sign(feature) * features.material(feature) / Evaluation.SCALE;
            if (sight.looks(feature)) {
                int corner = sight.cornerRow(feature) * LANES;
                Arrays.fill(rows, corner, corner + LANES, BIAS);
            }
        }
        for (int lane = 0; lane < LANES; lane++) {
            weights.output()[lane] = lane % 2 == 0 ? OUTPUT : -OUTPUT;
            weights.output()[LANES + lane] = -weights.output()[lane];
        }
        return new WeightsFile(features.variant().info().id(), weights, 0);
    }
}
