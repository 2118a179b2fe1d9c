package org.crownhead.engine.search;

import java.util.Arrays;
import org.crownhead.spi.Heuristics;

/** Learns which quiet moves tend to refute: in general, in answer to the last move, and after the mover's own. */
final class History {
    private static final int LIMIT = 1 << 13;
    private static final int MOST_FOR_A_SWING = 400;
    private static final int PAIR_BITS = 19;

    private final short[] moves = new short[2 * Heuristics.MOVE_CLASSES];
    private final short[] pairs = new short[1 << PAIR_BITS];

    void clear() {
        Arrays.fill(moves, (short) 0);
        Arrays.fill(pairs, (short) 0);
    }

    /** Returns a number within three times {@link #LIMIT} of zero. Each argument is a {@link Tree#moveClass}. */
    int score(int move, int last, int beforeLast) {
        return moves[move] + pairs[pair(last, move)] + pairs[pair(beforeLast, move)];
    }

    /** Rewards a move that refuted a search of some depth, or with a negative sign punishes one that failed to. */
    void learn(int move, int last, int beforeLast, int depth, int sign) {
        int bonus = sign * Math.min(150 * depth - 50, LIMIT / 6);
        Lessons.nudge(moves, move, bonus, LIMIT);
        Lessons.nudge(pairs, pair(last, move), bonus, LIMIT);
        Lessons.nudge(pairs, pair(beforeLast, move), bonus, LIMIT);
    }

    /** Rewards a move that raised its mover's estimate by some amount, or punishes one that lowered it. */
    void learnSwing(int move, int swing) {
        Lessons.nudge(moves, move, Math.max(-MOST_FOR_A_SWING, Math.min(MOST_FOR_A_SWING, 6 * swing)), LIMIT);
    }

    private static int pair(int earlier, int move) {
        return (((earlier * 0x9E3779B1) >>> (32 - PAIR_BITS)) + move) & ((1 << PAIR_BITS) - 1);
    }
}
