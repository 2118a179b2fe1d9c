package org.crownhead.engine.search;

import java.util.Locale;

/**
 * The search's numbers, which are settings of the player and which {@code tune} improves. Margins are in the
 * evaluation's unit, and reductions in hundredths of a ply.
 */
public enum SearchParameter {
    /** Half the first aspiration window. */
    ASPIRATION_WINDOW(20, 4, 80),

    /** Reverse futility pruning: the margin for each ply of depth. */
    REVERSE_FUTILITY_MARGIN(62, 10, 250),

    /** Razoring: the margin at no depth. */
    RAZORING_BASE(100, 0, 400),

    /** Razoring: the margin for each unit of the depth's square. */
    RAZORING_MARGIN(120, 30, 400),

    /** Futility pruning: the margin at no depth. */
    FUTILITY_BASE(70, 0, 300),

    /** Futility pruning: the margin for each ply of reduced depth. */
    FUTILITY_MARGIN(68, 10, 250),

    /** Late move pruning: the moves searched at no depth, in tenths. */
    LATE_MOVE_BASE(50, 10, 120),

    /** Late move pruning: the moves added for each unit of the depth's square, in hundredths. */
    LATE_MOVE_GROWTH(105, 20, 250),

    /** History pruning: how far below zero a quiet move's history may be, for each ply of depth. */
    HISTORY_MARGIN(2000, 500, 8000),

    /** SEE pruning: the material that a quiet move may lose, for each ply of depth. */
    SEE_QUIET_MARGIN(60, 10, 150),

    /** SEE pruning: the same for a capture. */
    SEE_CAPTURE_MARGIN(110, 20, 250),

    /** Delta pruning: what a capture may gain besides material. */
    DELTA_MARGIN(100, 0, 400),

    /** Delta pruning: the score that 100 of material is worth at most. */
    DELTA_SCALE(180, 80, 400),

    /** Null move pruning: the reduction at no depth. */
    NULL_MOVE_REDUCTION(400, 200, 600),

    /** Null move pruning: the lead over beta that reduces by one more ply. */
    NULL_MOVE_MARGIN(200, 50, 500),

    /** Late move reductions: that of an early move at a low depth. */
    REDUCTION_BASE(90, -50, 200),

    /** Late move reductions: the factor of the product of the logarithms of the depth and of the move's number. */
    REDUCTION_SCALE(43, 10, 100),

    /** Late move reductions: added at a node that is expected to fail high. */
    REDUCTION_CUT_NODE(130, 0, 250),

    /** Late move reductions: added unless the static eval is improving. */
    REDUCTION_WORSENING(100, 0, 200),

    /** Late move reductions: taken off at a node that is or has been on the principal variation. */
    REDUCTION_PV(100, 0, 250),

    /** Late move reductions: taken off for a move that forces the reply. */
    REDUCTION_FORCING(100, 0, 400),

    /** Late move reductions: taken off for each 8,192 of history. */
    REDUCTION_HISTORY(105, 0, 400),

    /** A reduced move that beats the best by this much is searched again one ply deeper. */
    DEEPER_MARGIN(60, 10, 200),

    /** Singular extensions: the margin for each ten plies of depth. */
    SINGULAR_MARGIN(28, 4, 80),

    /** Singular extensions: the further margin for an extension of two plies. */
    DOUBLE_EXTENSION_MARGIN(25, 0, 150),

    /** The history bonus for each ply of depth. */
    HISTORY_BONUS(150, 40, 500),

    /** The history malus for each ply of depth. */
    HISTORY_MALUS(220, 40, 500);

    private final int defaultValue;
    private final int min;
    private final int max;

    SearchParameter(int defaultValue, int min, int max) {
        this.defaultValue = defaultValue;
        this.min = min;
        this.max = max;
    }

    /** Returns the name of the setting, which is derived from the constant's and must not change. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public int defaultValue() {
        return defaultValue;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }
}
