package org.crownhead.arena.stats;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.hipparchus.analysis.solvers.BrentSolver;

/** How often samples had each score, and how well the likeliest distribution under a hypothesis explains that. */
final class ScoreDistribution {
    /** Stands for a count of zero, since a hypothesis may need a score that has not been seen yet. */
    private static final double UNSEEN = 0.001;

    private static final int MOST_REFINEMENTS = 10;
    private static final int MOST_EVALUATIONS = 500;
    private static final double PRECISION = 1e-12;

    private final double[] counts;

    /** Takes the number of samples with 0, 1, 2... half points. */
    ScoreDistribution(long[] counts) {
        this.counts = Arrays.stream(counts)
                .mapToDouble(count -> count == 0 ? UNSEEN : (double) count)
                .toArray();
    }

    int gamesInSample() {
        return counts.length / 2;
    }

    /** The hypothesis is that the expected score is this. */
    double logLikelihoodOfMean(double mean) {
        return logLikelihood(likeliestWithZeroMean(score -> score - mean));
    }

    /**
     * The hypothesis is that the expected score is so many standard deviations above one half. That condition is not
     * linear, so it is replaced by its tangent at the distribution found so far until the distribution settles.
     */
    double logLikelihoodOfLead(double deviations) {
        double[] chances = table(i -> 1.0 / counts.length);
        for (int round = 0; round < MOST_REFINEMENTS; round++) {
            double mean = expectation(chances, score -> score);
            double variance = expectation(chances, score -> square(score - mean));
            double lead = deviations * Math.sqrt(variance);
            chances = likeliestWithZeroMean(score -> score - 0.5 - lead * (1 + square(score - mean) / variance) / 2);
        }
        return logLikelihood(chances);
    }

    /** By Lagrange's method, each observed share is divided by {@code 1 + m * f(score)}, for the one m that fits. */
    private double[] likeliestWithZeroMean(DoubleUnaryOperator function) {
        double total = Arrays.stream(counts).sum();
        double[] values = table(i -> function.applyAsDouble(score(i)));
        double inside = 1 - 1e-14;
        double least = -inside / Arrays.stream(values).max().orElseThrow();
        double most = -inside / Arrays.stream(values).min().orElseThrow();
        double multiplier = new BrentSolver(PRECISION * PRECISION)
                .solve(
                        MOST_EVALUATIONS,
                        m -> sum(i -> counts[i] / total * values[i] / (1 + m * values[i])),
                        least,
                        most);
        return table(i -> counts[i] / total / (1 + multiplier * values[i]));
    }

    private double logLikelihood(double[] chances) {
        return sum(i -> counts[i] * Math.log(chances[i]));
    }

    private double expectation(double[] chances, DoubleUnaryOperator function) {
        return sum(i -> chances[i] * function.applyAsDouble(score(i)));
    }

    private double score(int halfPoints) {
        return halfPoints / (counts.length - 1.0);
    }

    private double[] table(IntToDoubleFunction entry) {
        double[] table = new double[counts.length];
        Arrays.setAll(table, entry);
        return table;
    }

    private double sum(IntToDoubleFunction term) {
        double sum = 0;
        for (int i = 0; i < counts.length; i++) {
            sum += term.applyAsDouble(i);
        }
        return sum;
    }

    private static double square(double value) {
        return value * value;
    }
}
