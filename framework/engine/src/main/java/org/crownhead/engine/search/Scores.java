package org.crownhead.engine.search;

import org.crownhead.player.Score;

/** The range of scores. A won game counts for less the more plies away it is, so the search takes the quickest win. */
public final class Scores {
    static final int MOST_PLIES = 128;
    static final int DRAW = 0;
    static final int WIN = 32_000;
    static final int INFINITE = WIN + 1;
    /** In place of the estimate of a position that cannot be judged as it stands. */
    static final int UNKNOWN = -INFINITE;

    private static final int LEAST_WIN = WIN - 2 * MOST_PLIES;

    private Scores() {}

    /** Returns whether a score is a proved win or loss. */
    public static boolean isForced(int score) {
        return Math.abs(score) >= LEAST_WIN;
    }

    static boolean isLoss(int score) {
        return score <= -LEAST_WIN;
    }

    /** Keeps an estimate from passing for a proof. */
    static int estimate(int score) {
        return Math.max(-LEAST_WIN + 1, Math.min(LEAST_WIN - 1, score));
    }

    static int pliesToEnd(int forcedScore) {
        return WIN - Math.abs(forcedScore);
    }

    /** Counts a forced end from some plies further down the line; a negative number counts from further up. */
    static int nearer(int score, int plies) {
        return isForced(score) ? score + Integer.signum(score) * plies : score;
    }

    static Score toScore(int score) {
        return isForced(score)
                ? Score.forced(Integer.signum(score) * ((pliesToEnd(score) + 1) / 2))
                : Score.estimate(score);
    }
}
