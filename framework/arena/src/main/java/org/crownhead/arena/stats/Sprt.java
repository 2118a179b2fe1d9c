package org.crownhead.arena.stats;

import java.util.Locale;
import org.crownhead.text.BadInputException;

/**
 * A sequential probability ratio test of whether a player is {@code elo1} stronger than another rather than
 * {@code elo0}. It is the generalized test, which compares the likeliest distributions of results that each hypothesis
 * allows, and so needs no model of draws.
 *
 * @param elo0 the difference under the null hypothesis, H0
 * @param elo1 the greater difference under the alternative, H1
 * @param alpha the chance of accepting H1 when H0 is true
 * @param beta the chance of accepting H0 when H1 is true
 * @param model the kind of Elo in which the differences are stated
 */
public record Sprt(double elo0, double elo1, double alpha, double beta, Model model) {
    /** The usual chance of each error. */
    private static final double USUAL_RISK = 0.05;

    // Beyond this, the search for the likeliest distribution with a given normalized Elo no longer finds its way.
    static final int WIDEST_BOUND = 200;

    /** A kind of Elo; see {@link Elo}. */
    public enum Model {
        NORMALIZED,
        LOGISTIC;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Where a test stands. */
    public enum Verdict {
        H0,
        H1,
        UNDECIDED
    }

    /**
     * A test after some pairs of games.
     *
     * @param test the test
     * @param pairs how many pairs it has seen
     * @param llr the logarithm of the likelihood of H1 over that of H0
     */
    public record Status(Sprt test, long pairs, double llr) {
        public Verdict verdict() {
            return llr >= test.upperBound() ? Verdict.H1 : llr <= test.lowerBound() ? Verdict.H0 : Verdict.UNDECIDED;
        }

        /** Returns the verdict and its grounds, such as {@code H1 accepted after 812 pairs: LLR 2.97 (-2.94, 2.94)}. */
        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%s after %d %s: LLR %.2f (%.2f, %.2f)",
                    verdict() == Verdict.UNDECIDED ? "undecided" : verdict() + " accepted",
                    pairs,
                    pairs == 1 ? "pair" : "pairs",
                    llr,
                    test.lowerBound(),
                    test.upperBound());
        }
    }

    public Sprt {
        if (!(-WIDEST_BOUND <= elo0 && elo0 < elo1 && elo1 <= WIDEST_BOUND)) {
            throw new BadInputException(
                    "elo0 must be less than elo1, and both from -" + WIDEST_BOUND + " to " + WIDEST_BOUND);
        }
        if (!(0 < alpha && alpha < 0.5 && 0 < beta && beta < 0.5)) {
            throw new BadInputException("alpha and beta must be above 0 and below 0.5");
        }
    }

    /** Returns the test in normalized Elo, with the usual risks. */
    public static Sprt of(double elo0, double elo1) {
        return new Sprt(elo0, elo1, USUAL_RISK, USUAL_RISK, Model.NORMALIZED);
    }

    /** Returns the log-likelihood ratio at which H0 is accepted. */
    public double lowerBound() {
        return Math.log(beta / (1 - alpha));
    }

    /** Returns the log-likelihood ratio at which H1 is accepted. */
    public double upperBound() {
        return Math.log((1 - beta) / alpha);
    }

    /** Tests the pairs of a tally; its single games are left out. */
    public Status on(Tally tally) {
        long[] pairs = tally.pentanomial().stream().mapToLong(Long::longValue).toArray();
        return new Status(this, tally.pairs(), tally.pairs() == 0 ? 0 : llr(pairs));
    }

    /** Returns the log-likelihood ratio of samples of equally many games, counted by their half points. */
    double llr(long... counts) {
        ScoreDistribution seen = new ScoreDistribution(counts);
        return logLikelihood(seen, elo1) - logLikelihood(seen, elo0);
    }

    /** Returns the hypotheses in words, such as {@code H0 0, H1 5 normalized Elo; alpha 0.05, beta 0.05}. */
    @Override
    public String toString() {
        return "H0 " + Figures.points(elo0) + ", H1 " + Figures.points(elo1) + " " + model + " Elo; alpha "
                + Figures.points(alpha) + ", beta " + Figures.points(beta);
    }

    private double logLikelihood(ScoreDistribution seen, double elo) {
        return switch (model) {
            case LOGISTIC -> seen.logLikelihoodOfMean(Elo.expectedScore(elo));
            case NORMALIZED -> seen.logLikelihoodOfLead(elo / (2 * Elo.SCALE) * Math.sqrt(seen.gamesInSample()));
        };
    }
}
