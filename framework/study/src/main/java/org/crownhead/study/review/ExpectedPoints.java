package org.crownhead.study.review;

import org.crownhead.player.Score;

/** Converts a score to the share of a point that its side can expect. */
public final class ExpectedPoints {
    /** The unit of {@link Score}. Chess engines' centipawns are within a tenth of it. */
    private static final double SCALE = 250;

    private ExpectedPoints() {}

    public static double of(Score score) {
        if (score.isForced()) {
            return score.value() > 0 ? 1 : 0;
        }
        return 1 / (1 + Math.exp(-score.value() / SCALE));
    }
}
