package org.crownhead.engine.search;

import static org.crownhead.engine.search.SearchParameter.DEEPER_MARGIN;
import static org.crownhead.engine.search.SearchParameter.DOUBLE_EXTENSION_MARGIN;
import static org.crownhead.engine.search.SearchParameter.REDUCTION_BASE;
import static org.crownhead.engine.search.SearchParameter.REDUCTION_CUT_NODE;
import static org.crownhead.engine.search.SearchParameter.REDUCTION_FORCING;
import static org.crownhead.engine.search.SearchParameter.REDUCTION_HISTORY;
import static org.crownhead.engine.search.SearchParameter.REDUCTION_PV;
import static org.crownhead.engine.search.SearchParameter.REDUCTION_SCALE;
import static org.crownhead.engine.search.SearchParameter.REDUCTION_WORSENING;
import static org.crownhead.engine.search.SearchParameter.SINGULAR_MARGIN;

import java.util.stream.IntStream;

/** Reductions and extensions: by how many plies each rule changes a move's depth. */
final class DepthRules {
    private static final int PLY = 100;
    private static final int MIN_REDUCTION_DEPTH = 3;
    private static final int UNREDUCED_MOVES = 2;
    private static final int MIN_SINGULAR_DEPTH = 6;

    private static final int HISTORY_BITS = 13;
    private static final int LOG_BITS = 8;
    /** Natural logarithms, with that many fractional bits. */
    private static final int[] LOGS = IntStream.range(0, 64)
            .map(number -> (int) (StrictMath.log(Math.max(1, number)) * (1 << LOG_BITS)))
            .toArray();

    private final boolean usesReductions;
    private final boolean usesOneReplyExtension;
    private final boolean usesSingularExtension;
    private final int base;
    private final int scale;
    private final int cutNode;
    private final int worsening;
    private final int pv;
    private final int forcing;
    private final int history;
    private final int deeperMargin;
    private final int singularMargin;
    private final int doubleExtensionMargin;

    DepthRules(SearchOptions options) {
        usesReductions = options.uses(Technique.REDUCTIONS);
        usesOneReplyExtension = options.uses(Technique.EXTENSIONS);
        usesSingularExtension = options.uses(Technique.SINGULAR);
        base = options.get(REDUCTION_BASE);
        scale = options.get(REDUCTION_SCALE);
        cutNode = options.get(REDUCTION_CUT_NODE);
        worsening = options.get(REDUCTION_WORSENING);
        pv = options.get(REDUCTION_PV);
        forcing = options.get(REDUCTION_FORCING);
        history = options.get(REDUCTION_HISTORY);
        deeperMargin = options.get(DEEPER_MARGIN);
        singularMargin = options.get(SINGULAR_MARGIN);
        doubleExtensionMargin = options.get(DOUBLE_EXTENSION_MARGIN);
    }

    /** Returns the depth that a late move is likely to get, by which it may be pruned. */
    int reducedDepth(int depth, int movesTried, int orderScore) {
        return depth - baseReduction(depth, movesTried, orderScore) / PLY;
    }

    /** Late move reductions, for the move just made: the later it is and the worse its history, the less likely it is best. */
    int lateMoveReduction(StackFrame frame, int depth, int movesTried, int orderScore) {
        if (MovePicker.isTtMoveOrWinning(orderScore) || !mayReduce(depth, movesTried)) {
            return 0;
        }
        int reduction = baseReduction(depth, movesTried, orderScore)
                + (frame.improving ? 0 : worsening)
                + (frame.cutNode ? cutNode : 0)
                - (frame.wasPv ? pv : 0)
                - (frame.next().isForcing ? forcing : 0);
        return toPlies(reduction, depth);
    }

    /** Late move reductions at the root, which are smaller because no parent node would correct a mistake. */
    int rootReduction(int depth, int movesTried) {
        return mayReduce(depth, movesTried) ? toPlies(baseReduction(depth, movesTried, 0) - PLY, depth) : 0;
    }

    /** Returns the plies to add when a reduced move is searched again, by how far it has beaten the best before it. */
    int researchExtension(int lead, int depth) {
        return lead > deeperMargin + 2 * depth ? 1 : 0;
    }

    /** Internal iterative reduction: a node with no TT move has not mattered so far, and is poorly ordered. */
    int internalIterativeReduction(int depth) {
        return usesReductions && depth >= 4 ? 1 : 0;
    }

    /** One-reply extension: a forced move does not widen the tree, so it costs no depth. */
    int oneReplyExtension() {
        return usesOneReplyExtension ? 1 : 0;
    }

    /** Singular extension: returns whether the TT entry is reliable enough to test if its move is the only good one. */
    boolean mayBeSingular(long entry, int score, int depth) {
        return usesSingularExtension
                && depth >= MIN_SINGULAR_DEPTH
                && TranspositionTable.isLowerBound(entry)
                && TranspositionTable.depth(entry) >= depth - 3
                && !Scores.isMate(score);
    }

    /** Returns the bound below which every other move must fail for the TT move to be singular. */
    int singularBeta(int score, int depth) {
        return Scores.clamp(score - singularMargin * depth / 10);
    }

    /** Returns the extension of a singular move, given by how far the others fell short of that bound. */
    int singularExtension(int shortfall, boolean pvNode) {
        return !pvNode && shortfall > doubleExtensionMargin ? 2 : 1;
    }

    private boolean mayReduce(int depth, int movesTried) {
        return usesReductions && depth >= MIN_REDUCTION_DEPTH && movesTried >= UNREDUCED_MOVES;
    }

    /** Rounds a reduction down, so that the move keeps at least one ply of depth. */
    private static int toPlies(int reduction, int depth) {
        return Math.max(0, Math.min(depth - 2, reduction / PLY));
    }

    private int baseReduction(int depth, int movesTried, int orderScore) {
        int logs = LOGS[Math.min(depth, LOGS.length - 1)] * LOGS[Math.min(movesTried, LOGS.length - 1)];
        return base
                + ((scale * logs) >> (2 * LOG_BITS))
                - (MovePicker.isQuiet(orderScore) ? (history * orderScore) >> HISTORY_BITS : 0);
    }
}
