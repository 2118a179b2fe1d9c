package org.crownhead.tuning;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Simultaneous perturbation stochastic approximation (Spall), which climbs a noisy function of bounded whole numbers.
 * Each trial moves every number up or down at random, and compares that point with its mirror image. Trials may overlap.
 */
final class Spsa {
    /** Spall's exponents for the decay of the gain and of the perturbation, and his stability constant. */
    private static final double ALPHA = 0.602;

    private static final double GAMMA = 0.101;
    private static final double STABILITY = 0.1;

    /** The last perturbation, as a share of the range. A smaller one drowns in the noise of a few thousand games. */
    private static final double PERTURBATION = 0.125;

    /**
     * The last step is this share of the range over the root of the number of trials. So noise of unit variance moves a
     * number that has no effect by about a tenth of its range, however long the run.
     */
    private static final double STEP = 0.065;

    /** Added to the number of trials, so that a short run, which can learn little, moves little. */
    private static final double PRIOR_TRIALS = 2000;

    /** The least and the greatest value of a number. */
    record Range(int min, int max) {
        double clamp(double value) {
            return Math.max(min, Math.min(max, value));
        }
    }

    /** Two points to compare, and how far each number moves for each unit by which the first is better. */
    record Trial(List<Integer> plus, List<Integer> minus, List<Double> steps) {}

    private final List<Range> ranges;
    private final double[] values;

    Spsa(List<Range> ranges, List<Double> values) {
        this.ranges = ranges;
        this.values = values.stream().mapToDouble(Double::doubleValue).toArray();
    }

    /**
     * Returns a trial around the present values.
     *
     * @param progress the share of the run that has passed, from 0 to 1
     * @param trials how many the whole run is expected to have
     */
    Trial trial(double progress, double trials, RandomGenerator random) {
        double time = (STABILITY + progress) / (STABILITY + 1);
        double perturbation = PERTURBATION / Math.pow(time, GAMMA);
        double step = STEP / Math.sqrt(trials + PRIOR_TRIALS) / Math.pow(time, ALPHA - GAMMA);
        Integer[] plus = new Integer[values.length];
        Integer[] minus = new Integer[values.length];
        Double[] steps = new Double[values.length];
        for (int i = 0; i < values.length; i++) {
            Range range = ranges.get(i);
            double signedWidth = (random.nextBoolean() ? 1.0 : -1.0) * (range.max() - range.min());
            // Rounding at random is unbiased, so even a number with a narrow range feels its gradient.
            double dither = random.nextDouble();
            plus[i] = (int) Math.floor(range.clamp(values[i] + perturbation * signedWidth) + dither);
            minus[i] = (int) Math.floor(range.clamp(values[i] - perturbation * signedWidth) + dither);
            steps[i] = step * signedWidth;
        }
        return new Trial(List.of(plus), List.of(minus), List.of(steps));
    }

    /** Moves towards the better point of a trial, given the measured lead of its first point over its second. */
    void update(Trial trial, double lead) {
        for (int i = 0; i < values.length; i++) {
            values[i] = ranges.get(i).clamp(values[i] + lead * trial.steps().get(i));
        }
    }

    double value(int index) {
        return values[index];
    }
}
