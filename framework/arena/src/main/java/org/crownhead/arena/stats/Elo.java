package org.crownhead.arena.stats;

import org.hipparchus.special.Erf;

/** Rates a player against one opponent, by the normal approximation to its score. */
public final class Elo {
    /** Elo for each unit of log odds. */
    static final double SCALE = 400 / Math.log(10);

    /** A 95% interval reaches this many standard deviations to each side. */
    static final double Z95 = 1.959963984540054;

    /** Fewer samples than this say nothing about their own spread. */
    static final int FEWEST_SAMPLES = 3;

    /** From this many samples on, results that are all alike are a finding rather than a lack of games. */
    private static final int TELLING_SAMPLES = 5;

    /** A variance below this is rounding error. */
    static final double NO_VARIANCE = 1e-12;

    private Elo() {}

    /** Returns the usual, logistic Elo, in which 400 points are odds of ten to one. */
    public static Rating logistic(Tally tally) {
        if (isOneSided(tally)) {
            return Rating.unknown(whyUnsure(tally));
        }
        double score = tally.score();
        double deviation = deviation(tally);
        if (!hasSpread(tally)) {
            return Rating.rough(ofScore(score), whyUnsure(tally));
        }
        double low = score - Z95 * deviation;
        double high = score + Z95 * deviation;
        if (low <= 0 || high >= 1) {
            return Rating.rough(ofScore(score), Rating.TOO_FEW_GAMES);
        }
        double superiority = normalBelow((score - 0.5) / deviation);
        return Rating.of(ofScore(score), new Rating.Confidence(ofScore(low), ofScore(high), superiority));
    }

    /** Returns normalized Elo: the lead in units of a game's spread, which compares across draw rates and books. */
    public static Rating normalized(Tally tally) {
        if (!hasSpread(tally)) {
            return Rating.unknown(whyUnsure(tally));
        }
        double deviation = 2 * SCALE / Math.sqrt((double) tally.games());
        return around((tally.score() - 0.5) / deviation(tally) * deviation, deviation);
    }

    /** Returns a rating whose error is normal. */
    static Rating around(double elo, double deviation) {
        return Rating.of(
                elo, new Rating.Confidence(elo - Z95 * deviation, elo + Z95 * deviation, normalBelow(elo / deviation)));
    }

    static double expectedScore(double elo) {
        return 1 / (1 + Math.exp(-elo / SCALE));
    }

    static boolean isOneSided(Tally tally) {
        return tally.wins() == tally.games() || tally.losses() == tally.games();
    }

    /** Words why results with no spread have no interval. */
    static String whyUnsure(Tally tally) {
        if (tally.samples() < TELLING_SAMPLES) {
            return Rating.TOO_FEW_GAMES;
        }
        if (isOneSided(tally)) {
            return tally.wins() > 0 ? "won every game" : "lost every game";
        }
        return "results all alike";
    }

    private static boolean hasSpread(Tally tally) {
        return tally.samples() >= FEWEST_SAMPLES && tally.squaredError(tally.score()) > NO_VARIANCE;
    }

    private static double deviation(Tally tally) {
        return Math.sqrt(tally.squaredError(tally.score())) / tally.games();
    }

    private static double ofScore(double score) {
        return SCALE * Math.log(score / (1 - score));
    }

    private static double normalBelow(double deviations) {
        return Erf.erfc(-deviations / Math.sqrt(2)) / 2;
    }
}
