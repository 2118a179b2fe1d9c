package org.crownhead.engine.search;

import org.crownhead.spi.MoveList;

/** Fail-soft negamax alpha-beta for the nodes below the root. */
final class AlphaBeta {
    private final SearchContext<?> context;
    private final TieredTable table;
    private final MoveHistory history;
    private final Pruning pruning;
    private final DepthRules depthRules;
    private final Quiescence quiescence;
    private final boolean usesPvs;
    /** No singular extension is tried beyond this ply, so that a chain of them ends. */
    private int maxExtensionPly;

    AlphaBeta(SearchContext<?> context, ThreadData thread, DepthRules depthRules) {
        this.context = context;
        this.table = thread.table();
        this.history = thread.histories().history;
        this.pruning = new Pruning(thread.options());
        this.depthRules = depthRules;
        this.quiescence = new Quiescence(context, table, pruning);
        this.usesPvs = thread.options().uses(Technique.PVS);
    }

    void startIteration(int depth) {
        maxExtensionPly = 2 * depth;
    }

    /**
     * Searches the move just made from a frame by principal variation search, unmakes it, and returns its score for the
     * mover.
     *
     * @param depth the remaining depth after the move
     * @param reduction the late move reduction; a reduced search that beats alpha is repeated at full depth
     * @param first whether this is the first move, which gets the full window
     */
    int searchMove(StackFrame frame, int depth, int reduction, int alpha, int beta, boolean first) {
        StackFrame next = frame.next();
        context.push();
        int score = Scores.INFINITE;
        int fullDepth = depth;
        if (reduction > 0) {
            score = -search(next, depth - reduction, -alpha - 1, -alpha, true);
            fullDepth += frame.ply < maxExtensionPly ? depthRules.researchExtension(score - alpha, depth) : 0;
        }
        boolean pvNode = beta - alpha > 1;
        if (score > alpha && pvNode && usesPvs && !first) {
            score = -search(next, fullDepth, -alpha - 1, -alpha, true);
        }
        if (score > alpha) {
            score = -search(next, fullDepth, -beta, -alpha, !pvNode && !frame.cutNode);
        }
        context.pop();
        return score;
    }

    private int search(StackFrame frame, int depth, int alpha, int beta, boolean cutNode) {
        if (depth <= 0) {
            return quiescence.search(frame, alpha, beta, 0);
        }
        frame.clearPv();
        long entry = table.probe(context.key(), depth);
        int adjudicated = context.adjudicate(frame);
        if (adjudicated != Scores.NONE) {
            return adjudicated;
        }
        int ply = frame.ply;
        // Mate distance pruning: nothing here can beat a shorter mate that is already known.
        if (alpha >= Scores.MATE - ply || beta <= ply - Scores.MATE) {
            return alpha >= Scores.MATE - ply ? alpha : beta;
        }
        boolean pvNode = beta - alpha > 1;
        if (!pvNode && TranspositionTable.depth(entry) >= depth && TranspositionTable.isCutoff(entry, ply, beta)) {
            return TranspositionTable.score(entry, ply);
        }
        if (!context.evaluate(frame, entry)) {
            return context.terminalScore(frame);
        }
        history.updateFromEvalChange(frame);
        frame.improving = frame.staticEval > frame.previous.previous.staticEval;
        frame.cutNode = cutNode;
        if (!pvNode && !frame.isForcing && !Scores.isMate(beta)) {
            int bound = pruneNode(frame, entry, depth, beta);
            if (bound != Scores.NONE) {
                return bound;
            }
        }
        frame.wasPv = pvNode || TranspositionTable.wasPv(entry);
        return searchNode(frame, entry, depth, alpha, beta);
    }

    /** Tries razoring, reverse futility pruning and null move pruning. Returns the node's score, or {@link Scores#NONE}. */
    private int pruneNode(StackFrame frame, long entry, int depth, int beta) {
        if (pruning.mayRazor(frame.staticEval, beta - 1, depth)) {
            int score = quiescence.search(frame, beta - 1, beta, 0);
            return score < beta ? score : Scores.NONE;
        }
        int eval = TranspositionTable.refine(frame.staticEval, entry, frame.ply);
        // Not at ply 1, where the root move may be a quiet sacrifice.
        if (frame.ply > 1 && pruning.reverseFutilityPrunes(eval, beta, depth, frame.improving)) {
            return (eval + beta) / 2;
        }
        int reduction = pruning.nullMoveReduction(eval, beta, depth);
        if (reduction > 0 && frame.previousMove != SearchContext.NULL_MOVE && context.tryNullMove(frame)) {
            int score = searchMove(frame, depth - reduction, 0, beta - 1, beta, true);
            if (score >= beta) {
                return Scores.isMate(score) ? beta : score;
            }
        }
        return Scores.NONE;
    }

    /** Searches a node's moves, after internal iterative reduction and the extensions. */
    private int searchNode(StackFrame frame, long entry, int nominalDepth, int alpha, int beta) {
        int mobility = context.generate(frame);
        if (mobility == 0) {
            return context.terminalScore(frame);
        }
        boolean hasTtMove = frame.picker.begin(TranspositionTable.moveTag(entry));
        int depth =
                nominalDepth - (hasTtMove || mobility == 1 ? 0 : depthRules.internalIterativeReduction(nominalDepth));
        int extension = mobility == 1 ? depthRules.oneReplyExtension() : 0;
        int ttScore = TranspositionTable.score(entry, frame.ply);
        if (mobility > 1
                && hasTtMove
                && frame.ply < maxExtensionPly
                && depthRules.mayBeSingular(entry, ttScore, depth)) {
            int singularBeta = depthRules.singularBeta(ttScore, depth);
            int others = searchMoves(frame, 1, depth / 2, 0, singularBeta - 1, singularBeta);
            // Multi-cut: two moves fail high at reduced depth, so one almost surely does at full depth.
            if (others >= singularBeta && singularBeta >= beta) {
                return singularBeta;
            }
            extension = others < singularBeta
                    ? depthRules.singularExtension(singularBeta - others, beta - alpha > 1)
                    : ttScore >= beta || frame.cutNode ? -1 : 0;
        }
        int best = searchMoves(frame, 0, depth, extension, alpha, beta);
        if (!context.isStopped()) {
            learn(frame, best, TranspositionTable.bound(best, alpha, beta), depth);
        }
        return best;
    }

    private void learn(StackFrame frame, int score, int bound, int depth) {
        table.store(context.key(), frame, bound != TranspositionTable.UPPER, score, depth, bound);
        context.updateCorrection(frame, score, bound, depth);
        // Where a cutoff was expected and none came, the move that led here is better than its order said.
        if (bound == TranspositionTable.UPPER && frame.cutNode && frame.followsQuietMove) {
            history.reward(frame.previous, frame.previousMove, depth);
        }
    }

    /**
     * Returns the best score of the moves from index {@code first} on.
     *
     * @param extension the plies added to the depth of the move at index 0
     */
    private int searchMoves(StackFrame frame, int first, int depth, int extension, int alpha, int beta) {
        MoveList moves = frame.picker.moves;
        boolean pvNode = beta - alpha > 1;
        int lateMoveLimit = pruning.lateMoveLimit(depth, frame.improving);
        int best = -Scores.INFINITE;
        for (int i = first; i < moves.size(); i++) {
            int orderScore = frame.picker.pick(i, frame);
            int currentAlpha = Math.max(alpha, best);
            long move = moves.get(i);
            boolean prunable = !MovePicker.isTtMoveOrWinning(orderScore) && !Scores.isLoss(best) && !frame.isForcing;
            if (prunable && i >= lateMoveLimit) {
                break;
            }
            if (prunable && pruning.seePrunes(context, move, orderScore, depth)) {
                continue;
            }
            context.make(frame, move, frame.picker.isQuietAt(i));
            // A forcing move is exempt: neither the static eval nor the history can see what it forces.
            if (prunable && !frame.next().isForcing && isUnpromising(frame, depth, i, orderScore, currentAlpha)) {
                context.unmake();
                continue;
            }
            int reduction = depthRules.lateMoveReduction(frame, depth, i, orderScore);
            int score = searchMove(frame, depth - 1 + (i == 0 ? extension : 0), reduction, currentAlpha, beta, i == 0);
            if (context.isStopped()) {
                return Scores.DRAW;
            }
            best = Math.max(best, score);
            if (score > currentAlpha) {
                frame.setBest(move, pvNode);
            }
            if (score >= beta) {
                if (first == 0) {
                    onCutoff(frame, i, depth);
                }
                break;
            }
        }
        return best;
    }

    private boolean isUnpromising(StackFrame frame, int depth, int index, int orderScore, int alpha) {
        return pruning.futilityPrunes(frame.staticEval, alpha, depthRules.reducedDepth(depth, index, orderScore))
                || (MovePicker.isQuiet(orderScore) && pruning.historyPrunes(orderScore, depth));
    }

    private void onCutoff(StackFrame frame, int index, int depth) {
        if (!frame.next().followsQuietMove) {
            return;
        }
        history.reward(frame, frame.next().previousMove, depth);
        for (int i = 0; i < index; i++) {
            if (frame.picker.isQuietAt(i)) {
                history.penalise(frame, context.moveClass(frame.picker.moves.get(i)), depth);
            }
        }
    }
}
