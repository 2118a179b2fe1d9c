package org.crownhead.player;

import java.util.Locale;
import org.crownhead.annotation.Internal;

/**
 * The evaluation of a position for the side to move: an estimate, or a forced win or loss.
 *
 * <p>An estimate is in centipawns, as far as a game has them. From a trained evaluation or Monte Carlo search it is 250
 * times the log-odds of the expected points, so 100 means about 60%. From the material evaluation it is in the
 * variant's piece values. An external engine's is on that engine's own scale.
 *
 * @param value the estimate; or, if forced, the winner's remaining moves, negative if the side to move loses
 * @param isForced whether a win or a loss has been proved
 */
public record Score(int value, boolean isForced) {
    /** The estimate for each unit of log-odds. Chess engines' centipawns are within a tenth of it. */
    @Internal
    public static final int SCALE = 250;

    public static Score estimate(int centipawns) {
        return new Score(centipawns, false);
    }

    /** Returns a forced win in a number of moves, or a forced loss if the number is negative. */
    public static Score forced(int moves) {
        return new Score(moves, true);
    }

    /** Returns this score from the opponent's point of view. */
    public Score negate() {
        return new Score(-value, isForced);
    }

    /** Returns the share of a point that the side to move can expect. */
    public double expectedPoints() {
        if (isForced) {
            return value > 0 ? 1 : 0;
        }
        return 1 / (1 + Math.exp(-(double) value / SCALE));
    }

    /** Returns the score as in PGN comments: {@code +0.35}, {@code -1.20}, {@code +M3} or {@code -M2}. */
    @Override
    public String toString() {
        return isForced
                ? (value > 0 ? "+M" : "-M") + Math.abs(value)
                : String.format(Locale.ROOT, "%+.2f", value / 100.0);
    }
}
