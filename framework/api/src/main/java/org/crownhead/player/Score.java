package org.crownhead.player;

import java.util.Locale;

/**
 * What a position is worth to the side to move.
 *
 * @param value hundredths of the least piece; or, if the result is forced, the winner's moves that remain, negated when
 *     the side to move loses
 * @param isForced whether a win or a loss has been proved
 */
public record Score(int value, boolean isForced) {
    public static Score estimate(int hundredths) {
        return new Score(hundredths, false);
    }

    /** Returns a proved win in so many moves, or for a negative number a proved loss. */
    public static Score forced(int moves) {
        return new Score(moves, true);
    }

    /** Returns the same judgement from the other side. */
    public Score negate() {
        return new Score(-value, isForced);
    }

    /** Returns the score as engines' matches write it: {@code +0.35}, {@code -1.20}, {@code +M3} or {@code -M2}. */
    @Override
    public String toString() {
        return isForced
                ? (value > 0 ? "+M" : "-M") + Math.abs(value)
                : String.format(Locale.ROOT, "%+.2f", value / 100.0);
    }
}
