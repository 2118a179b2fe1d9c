package org.crownhead.engine.train;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.crownhead.engine.eval.PairFeatureIndex;
import org.crownhead.engine.eval.Weights;

/** Fits a network to samples by minibatch gradient descent. */
final class Fitter {
    /** Batches grow with the samples, so that an epoch takes about this many steps. */
    private static final int STEPS_PER_EPOCH = 1200;

    private static final int MIN_BATCH = 512;
    /** The initial learning rate is this over the square root of the pair features: more means less data for each. */
    private static final float LEARNING_RATE = 0.18f;

    private static final float MAX_LEARNING_RATE = 5e-3f;
    /** Weight decay is this times the square root of the pair features per step of an epoch. Less overfits. */
    private static final float WEIGHT_DECAY = 0.5f;

    private final PairFeatureIndex pairs;
    private final TrainingThreads workers;
    private final Weights start;
    private final Weights weights;
    /** For each part of the weights, the trainable terms that are added to its starting values. */
    private final List<FactorizedWeights> parameters;

    private final List<Gradient> threadGradients;
    private int steps;

    Fitter(PairFeatureIndex pairs, Weights start, TrainingThreads workers) {
        this.pairs = pairs;
        this.workers = workers;
        this.start = start;
        this.weights = start.copyFor(pairs, start.shape());
        this.parameters = WeightFactorization.of(pairs, start);
        this.threadGradients = Stream.generate(() -> new Gradient(pairs, start.shape()))
                .limit(workers.count())
                .toList();
    }

    /**
     * Trains on {@code draws} random samples, with a linearly decaying learning rate, and returns the weights.
     *
     * @param newDataFraction the samples' fraction of all the data, counting what the starting weights were trained on;
     *     the result is interpolated that far from the starting weights to the fitted ones
     */
    Weights fit(List<TrainingSample> samples, long draws, double newDataFraction, SplittableRandom random) {
        int size = Math.max(MIN_BATCH, samples.size() / STEPS_PER_EPOCH);
        int batches = (int) Math.max(1, draws / size);
        float decay = (float) (WEIGHT_DECAY * Math.sqrt(pairs.size() * Math.min(1, (double) size / samples.size())));
        float initialRate = (float) Math.min(MAX_LEARNING_RATE, LEARNING_RATE / Math.sqrt(pairs.size()));
        List<SplittableRandom> randoms =
                Stream.generate(random::split).limit(workers.count()).toList();
        for (int batch = 0; batch < batches; batch++) {
            workers.run(worker -> {
                for (int i = worker; i < size; i += workers.count()) {
                    threadGradients
                            .get(worker)
                            .add(samples.get(randoms.get(worker).nextInt(samples.size())), weights);
                }
            });
            float rate = initialRate * (1 - (float) batch / batches) * FactorizedWeights.biasCorrection(++steps);
            for (int part = 0; part < parameters.size(); part++) {
                step(part, rate, decay);
            }
        }
        return interpolate((float) newDataFraction);
    }

    private Weights interpolate(float fraction) {
        Weights result = start.copyFor(pairs, start.shape());
        for (int part = 0; part < parameters.size(); part++) {
            float[] values = result.parts().get(part);
            float[] fitted = weights.parts().get(part);
            for (int i = 0; i < values.length; i++) {
                values[i] = (1 - fraction) * values[i] + fraction * fitted[i];
            }
        }
        return result;
    }

    private void step(int part, float rate, float decay) {
        float[] gradients = threadGradients.get(0).gradients.parts().get(part);
        for (Gradient other : threadGradients.subList(1, threadGradients.size())) {
            drain(other.gradients.parts().get(part), gradients);
        }
        parameters.get(part).step(gradients, rate, decay, weights.parts().get(part));
        Arrays.fill(gradients, 0);
    }

    private static void drain(float[] from, float[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] += from[i];
        }
        Arrays.fill(from, 0);
    }
}
