package org.crownhead.engine.train;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.crownhead.engine.eval.Sight;
import org.crownhead.engine.eval.Weights;

/** Fits a network to samples, by gradient descent from the weights that it is given. */
final class Fitter {
    /** Batches grow with the samples, so that one pass over those takes about this many steps. */
    private static final int STEPS_A_PASS = 1200;

    private static final int LEAST_BATCH = 512;
    /** The first rate is this over the root of the rows: the more there are, the less evidence each has. */
    private static final float RATE = 0.18f;

    private static final float MOST_RATE = 5e-3f;
    /** Weight decay is this times the root of the rows over the steps in a pass: with less, games are learned by heart. */
    private static final float DECAY = 0.5f;

    private final Sight sight;
    private final Workers workers;
    private final Weights start;
    private final Weights weights;
    /** For each part of the weights, the numbers that are added to where it started. */
    private final List<List<Parameter>> parameters;

    private final List<Gradient> gradients;
    private int steps;

    Fitter(Sight sight, Weights start, Workers workers) {
        this.sight = sight;
        this.workers = workers;
        this.start = start;
        this.weights = start.copyFor(sight);
        this.parameters = Sharing.of(sight);
        this.gradients = Stream.generate(() -> new Gradient(sight))
                .limit(workers.count())
                .toList();
    }

    /**
     * Learns from a number of samples drawn at random, with a rate that falls to nothing, and returns the weights.
     *
     * @param novelty the samples' share of all the evidence, with that which the starting weights have learned from;
     *     the result lies that far along the way from those weights to the fitted ones
     */
    Weights fit(List<Sample> samples, long draws, double novelty, SplittableRandom random) {
        int size = Math.max(LEAST_BATCH, samples.size() / STEPS_A_PASS);
        int batches = (int) Math.max(1, draws / size);
        float decay = (float) (DECAY * Math.sqrt(sight.rows() * Math.min(1, (double) size / samples.size())));
        float firstRate = (float) Math.min(MOST_RATE, RATE / Math.sqrt(sight.rows()));
        List<SplittableRandom> randoms =
                Stream.generate(random::split).limit(workers.count()).toList();
        for (int batch = 0; batch < batches; batch++) {
            workers.run(worker -> {
                for (int i = worker; i < size; i += workers.count()) {
                    gradients.get(worker).add(samples.get(randoms.get(worker).nextInt(samples.size())), weights);
                }
            });
            float rate = firstRate * (1 - (float) batch / batches) * Parameter.warmUp(++steps);
            for (int part = 0; part < parameters.size(); part++) {
                step(part, rate, decay);
            }
        }
        return blend((float) novelty);
    }

    private Weights blend(float share) {
        Weights blend = start.copyFor(sight);
        for (int part = 0; part < parameters.size(); part++) {
            float[] numbers = blend.parts().get(part);
            float[] fitted = weights.parts().get(part);
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = (1 - share) * numbers[i] + share * fitted[i];
            }
        }
        return blend;
    }

    private void step(int part, float rate, float decay) {
        float[] slopes = gradients.get(0).slopes.parts().get(part);
        for (Gradient other : gradients.subList(1, gradients.size())) {
            drain(other.slopes.parts().get(part), slopes);
        }
        float[] sums = weights.parts().get(part);
        System.arraycopy(start.parts().get(part), 0, sums, 0, sums.length);
        for (Parameter parameter : parameters.get(part)) {
            parameter.step(slopes, rate, decay, sums);
        }
        for (int i = 0; i < sums.length; i++) {
            sums[i] = Math.min(Math.max(sums[i], -Weights.LIMIT), Weights.LIMIT);
        }
        Arrays.fill(slopes, 0);
    }

    private static void drain(float[] from, float[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] += from[i];
        }
        Arrays.fill(from, 0);
    }
}
