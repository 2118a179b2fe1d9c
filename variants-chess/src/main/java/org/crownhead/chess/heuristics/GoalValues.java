package org.crownhead.chess.heuristics;

import org.crownhead.spi.Heuristics;

/** What progress towards a goal is worth in an exchange, on the scale of the pieces. */
public final class GoalValues {
    /** What it is worth to win the game. */
    public static final int DECISIVE = 50 * Heuristics.UNIT;

    /** Enough to give a pawn for, but no piece. */
    private static final int COUNTED_CHECK = 3 * Heuristics.UNIT / 2;

    private GoalValues() {}

    /** Returns what one more check is worth to a side that has given some. */
    public static int ofCheck(int given, int checksToWin) {
        return given + 1 >= checksToWin ? DECISIVE : COUNTED_CHECK;
    }
}
