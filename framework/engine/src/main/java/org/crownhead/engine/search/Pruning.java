package org.crownhead.engine.search;

import static org.crownhead.engine.search.SearchParameter.DELTA_MARGIN;
import static org.crownhead.engine.search.SearchParameter.DELTA_SCALE;
import static org.crownhead.engine.search.SearchParameter.FUTILITY_BASE;
import static org.crownhead.engine.search.SearchParameter.FUTILITY_MARGIN;
import static org.crownhead.engine.search.SearchParameter.HISTORY_MARGIN;
import static org.crownhead.engine.search.SearchParameter.LATE_MOVE_BASE;
import static org.crownhead.engine.search.SearchParameter.LATE_MOVE_GROWTH;
import static org.crownhead.engine.search.SearchParameter.NULL_MOVE_MARGIN;
import static org.crownhead.engine.search.SearchParameter.NULL_MOVE_REDUCTION;
import static org.crownhead.engine.search.SearchParameter.RAZORING_BASE;
import static org.crownhead.engine.search.SearchParameter.RAZORING_MARGIN;
import static org.crownhead.engine.search.SearchParameter.REVERSE_FUTILITY_MARGIN;
import static org.crownhead.engine.search.SearchParameter.SEE_CAPTURE_MARGIN;
import static org.crownhead.engine.search.SearchParameter.SEE_QUIET_MARGIN;

import org.crownhead.spi.Heuristics;

/** Forward pruning: the condition and the margin of each rule. */
final class Pruning {
    /** With no more legal moves than this, zugzwang is too likely for null move pruning. */
    static final int ZUGZWANG_MOBILITY = 8;

    private static final int MAX_DEPTH = 7;
    private static final int MAX_RAZORING_DEPTH = 3;
    private static final int MAX_HISTORY_DEPTH = 4;
    private static final int MIN_NULL_MOVE_DEPTH = 3;

    private final boolean usesMargins;
    private final boolean usesRazoring;
    private final boolean usesNullMove;
    private final int reverseFutilityMargin;
    private final int razoringBase;
    private final int razoringMargin;
    private final int futilityBase;
    private final int futilityMargin;
    private final int lateMoveBase;
    private final int lateMoveGrowth;
    private final int historyMargin;
    private final int seeQuietMargin;
    private final int seeCaptureMargin;
    private final int deltaMargin;
    private final int deltaScale;
    private final int nullMoveReduction;
    private final int nullMoveMargin;

    Pruning(SearchOptions options) {
        usesMargins = options.uses(Technique.FUTILITY);
        usesRazoring = usesMargins && options.uses(Technique.RAZORING);
        usesNullMove = options.uses(Technique.NULL_MOVE);
        reverseFutilityMargin = options.get(REVERSE_FUTILITY_MARGIN);
        razoringBase = options.get(RAZORING_BASE);
        razoringMargin = options.get(RAZORING_MARGIN);
        futilityBase = options.get(FUTILITY_BASE);
        futilityMargin = options.get(FUTILITY_MARGIN);
        lateMoveBase = options.get(LATE_MOVE_BASE);
        lateMoveGrowth = options.get(LATE_MOVE_GROWTH);
        historyMargin = options.get(HISTORY_MARGIN);
        seeQuietMargin = options.get(SEE_QUIET_MARGIN);
        seeCaptureMargin = options.get(SEE_CAPTURE_MARGIN);
        deltaMargin = options.get(DELTA_MARGIN);
        deltaScale = options.get(DELTA_SCALE);
        nullMoveReduction = options.get(NULL_MOVE_REDUCTION);
        nullMoveMargin = options.get(NULL_MOVE_MARGIN);
    }

    /** Reverse futility pruning: the static eval is too far above beta for the remaining depth to bring it down. */
    boolean reverseFutilityPrunes(int staticEval, int beta, int depth, boolean improving) {
        int thirds = 3 * depth + (improving ? -2 : 1);
        return usesMargins && depth <= MAX_DEPTH && staticEval - reverseFutilityMargin * thirds / 3 >= beta;
    }

    /** Razoring: the static eval is so far below alpha that only captures are likely to raise it. */
    boolean mayRazor(int staticEval, int alpha, int depth) {
        return usesRazoring
                && depth <= MAX_RAZORING_DEPTH
                && staticEval + razoringBase + razoringMargin * depth * depth <= alpha;
    }

    /** Null move pruning: if passing still fails high, a real move will too. Returns the reduction, or 0 to skip it. */
    int nullMoveReduction(int staticEval, int beta, int depth) {
        return usesNullMove && depth >= MIN_NULL_MOVE_DEPTH && staticEval >= beta
                ? (nullMoveReduction + 25 * depth + Math.min(100 * (staticEval - beta) / nullMoveMargin, 200)) / 100
                : 0;
    }

    /** Futility pruning: a quiet move cannot raise the static eval to alpha within its reduced depth. */
    boolean futilityPrunes(int staticEval, int alpha, int reducedDepth) {
        return usesMargins
                && reducedDepth <= MAX_DEPTH
                && staticEval + futilityBase + futilityMargin * Math.max(1, reducedDepth) <= alpha;
    }

    /** Late move pruning: returns after how many moves that fail low the rest are unlikely to do better. */
    int lateMoveLimit(int depth, boolean improving) {
        return usesMargins
                ? (10 * lateMoveBase + lateMoveGrowth * depth * depth) * (improving ? 2 : 1) / 100
                : Integer.MAX_VALUE;
    }

    /** History pruning: the quiet move has failed too often elsewhere. */
    boolean historyPrunes(int history, int depth) {
        return usesMargins && depth <= MAX_HISTORY_DEPTH && history < -historyMargin * depth;
    }

    /** SEE pruning: the move loses more material than the remaining depth is likely to win back. */
    boolean seePrunes(SearchContext<?> context, long move, int orderScore, int depth) {
        return usesMargins
                && depth <= MAX_DEPTH
                && (MovePicker.isLosing(orderScore)
                        ? MovePicker.loss(orderScore) > seeCaptureMargin * depth
                        : context.risk(move) > seeQuietMargin * depth);
    }

    /** Delta pruning, in quiescence: the capture's gain cannot raise the static eval to alpha. */
    boolean deltaPrunes(int staticEval, int gain, int alpha) {
        return usesMargins && staticEval + deltaMargin + (long) gain * deltaScale / Heuristics.UNIT <= alpha;
    }
}
