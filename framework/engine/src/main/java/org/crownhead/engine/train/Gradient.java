package org.crownhead.engine.train;

import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.NetworkShape;
import org.crownhead.engine.eval.PairFeatureIndex;
import org.crownhead.engine.eval.Weights;
import org.crownhead.kernel.Kernels;
import org.crownhead.kernel.TrainingKernel;
import org.crownhead.spi.Side;

/** Accumulates one thread's gradient of the cross-entropy loss, by backpropagation. */
final class Gradient {
    final Weights gradients;

    private final PairFeatureIndex pairs;
    private final Features features;
    private final NetworkShape shape;
    private final Kernels kernels;
    /** The last sample's pieces, the mover's before its opponent's, and where each side's begin and end. */
    private final int[] anchors;

    private final int[] bounds = new int[3];
    /** For each of those pieces, the indices of its pairs, and its hidden units after the ReLU. */
    private final int[] pairIndices;

    private final float[] units;
    /** For each side, the sums of the squares of its pieces' units. */
    private final float[][] sums;

    private final float[] factors;

    Gradient(PairFeatureIndex pairs, NetworkShape shape) {
        this.pairs = pairs;
        this.features = pairs.features();
        this.shape = shape;
        this.kernels = Kernels.of(shape.width());
        this.gradients = new Weights(pairs, shape);
        this.anchors = new int[features.maxActive() + 1];
        this.pairIndices = new int[anchors.length * anchors.length];
        this.units = new float[anchors.length * shape.width()];
        this.sums = new float[2][shape.width()];
        this.factors = new float[shape.width()];
    }

    void add(TrainingSample sample, Weights weights) {
        TrainingKernel kernel = kernels.training();
        float error = predict(sample, weights) - sample.points;
        int phase = shape.phase(bounds[2]);
        gradients.tempo()[phase] += error;
        for (int feature : sample.features) {
            gradients.psqt()[features.fromOwnerPerspective(feature)] += error * signForMover(sample, feature);
        }
        for (int side = 0; side < 2; side++) {
            int first = (2 * phase + side) * shape.width();
            for (int unit = 0; unit < factors.length; unit++) {
                gradients.output()[first + unit] += error * sums[side][unit];
                factors[unit] = 2 * error * weights.output()[first + unit];
            }
            kernel.multiply(units, bounds[side], bounds[side + 1], factors);
        }
        int count = sample.features.length;
        for (int slot = 0; slot < bounds[2]; slot++) {
            kernel.scatter(gradients.hidden(), pairIndices, slot * count, (slot + 1) * count, units, slot);
        }
    }

    /** Returns the points that the weights expect for the sample's mover. */
    float predict(TrainingSample sample, Weights weights) {
        TrainingKernel kernel = kernels.training();
        listAnchors(sample);
        int count = sample.features.length;
        for (int slot = 0; slot < bounds[2]; slot++) {
            pairs.listPairs(sample.features, anchors[slot], pairIndices, slot * count);
            kernel.gather(weights.hidden(), pairIndices, slot * count, (slot + 1) * count, units, slot);
        }
        int phase = shape.phase(bounds[2]);
        float logit = weights.tempo()[phase];
        for (int feature : sample.features) {
            logit += weights.psqt()[features.fromOwnerPerspective(feature)] * signForMover(sample, feature);
        }
        for (int side = 0; side < 2; side++) {
            kernel.sumSquares(units, bounds[side], bounds[side + 1], sums[side]);
            int first = (2 * phase + side) * shape.width();
            for (int unit = 0; unit < factors.length; unit++) {
                logit += sums[side][unit] * weights.output()[first + unit];
            }
        }
        return (float) (1 / (1 + Math.exp(-logit)));
    }

    /** Lists each piece by its place among the sample's features. */
    private void listAnchors(TrainingSample sample) {
        int slot = 0;
        for (int side = 0; side < 2; side++) {
            Side owner = side == 0 ? sample.mover : sample.mover.opponent();
            for (int i = 0; i < sample.features.length; i++) {
                anchors[slot] = i;
                slot += pairs.isAnchor(sample.features[i]) && features.owner(sample.features[i]) == owner ? 1 : 0;
            }
            bounds[side + 1] = slot;
        }
    }

    private int signForMover(TrainingSample sample, int feature) {
        return sample.mover == Side.WHITE ? features.sign(feature) : -features.sign(feature);
    }
}
