package org.crownhead.engine.search;

import java.util.Set;

/** Scores the positions below the root, by negamax with fail-soft alpha-beta. */
final class AlphaBeta {
    private final Tree<?> tree;
    private final TranspositionTable table;
    private final MoveOrder order;
    private final Selectivity selectivity;
    private final Quiescence quiescence;
    private final boolean scouts;
    private final boolean extendsOnlyMoves;

    AlphaBeta(Tree<?> tree, TranspositionTable table, History history, Set<Technique> techniques) {
        this.tree = tree;
        this.table = table;
        this.order = new MoveOrder(tree, history, techniques);
        this.selectivity = new Selectivity(techniques);
        this.quiescence = new Quiescence(tree, order);
        this.scouts = techniques.contains(Technique.PVS);
        this.extendsOnlyMoves = techniques.contains(Technique.EXTENSIONS);
    }

    /**
     * Returns what the move just played on the board is worth to its mover, and takes it back.
     *
     * @param depth the plies to search after the move
     * @param reduction how many fewer to try first
     * @param first whether the move is expected to be the best
     */
    int scoreMove(int moveClass, int depth, int reduction, int alpha, int beta, boolean first) {
        tree.descend(moveClass);
        int score = reduction > 0 ? -search(depth - reduction, -alpha - 1, -alpha) : Scores.INFINITE;
        boolean scouted = scouts && !first && beta - alpha > 1;
        if (score > alpha && scouted) {
            score = -search(depth, -alpha - 1, -alpha);
        }
        if (score > alpha) {
            score = -search(depth, -beta, -alpha);
        }
        tree.ascend();
        return score;
    }

    private int search(int depth, int alpha, int beta) {
        tree.frame(0).clearLine();
        if (depth <= 0) {
            return quiescence.search(alpha, beta, 0);
        }
        int ended = tree.adjudicate();
        if (ended != Scores.UNKNOWN) {
            return ended;
        }
        int ply = tree.ply();
        // Mate distance: nothing here can beat a quicker end that is already in hand.
        if (alpha >= Scores.WIN - ply || beta <= ply - Scores.WIN) {
            return alpha >= Scores.WIN - ply ? alpha : beta;
        }
        long entry = table.probe(tree.key());
        boolean principal = beta - alpha > 1;
        if (!principal && TranspositionTable.depth(entry) >= depth && TranspositionTable.decides(entry, ply, beta)) {
            return TranspositionTable.score(entry, ply);
        }
        int mobility = tree.countMoves();
        if (mobility == 0) {
            return tree.finalScore();
        }
        int estimate = tree.isForcing() ? Scores.UNKNOWN : tree.estimate(mobility);
        tree.frame(0).estimate = estimate;
        boolean improving = estimate > tree.frame(-2).estimate;
        if (!principal && estimate != Scores.UNKNOWN && !Scores.isForced(beta)) {
            int bound = refuteWithoutMoving(refine(estimate, entry), mobility, depth, beta, improving);
            if (bound >= beta) {
                return bound;
            }
        }
        tree.generate();
        order.rank(TranspositionTable.moveTag(entry));
        return tryMoves(mobility == 1 && extendsOnlyMoves ? depth + 1 : depth, depth, alpha, beta, improving);
    }

    /** Prefers what a shallower search found to the estimate, where its bound allows. */
    private int refine(int estimate, long entry) {
        return TranspositionTable.decides(entry, tree.ply(), estimate)
                ? Scores.estimate(TranspositionTable.score(entry, tree.ply()))
                : estimate;
    }

    /** Returns a score of at least beta if the position is so good that its moves need no search. */
    private int refuteWithoutMoving(int estimate, int mobility, int depth, int beta, boolean improving) {
        // A move at the root is never dismissed on its looks alone: it may be a quiet sacrifice.
        if (tree.ply() > 1 && selectivity.standsClear(estimate, beta, depth, improving)) {
            return (estimate + beta) / 2;
        }
        int reduction = selectivity.nullMoveReduction(estimate, beta, depth, mobility);
        if (reduction == 0 || tree.frame(0).arrival == Tree.NULL_MOVE || !tree.tryNullMove()) {
            return Scores.UNKNOWN;
        }
        int score = scoreMove(Tree.NULL_MOVE, depth - reduction, 0, beta - 1, beta, true);
        return score >= beta && Scores.isForced(score) ? beta : score;
    }

    private int tryMoves(int depth, int depthToStore, int alpha, int beta, boolean improving) {
        Frame frame = tree.frame(0);
        tree.frame(1).killer = TranspositionTable.NO_MOVE;
        int best = -Scores.INFINITE;
        int bestTag = TranspositionTable.NO_MOVE;
        boolean futile = false;
        for (int i = 0; i < frame.moves.size() && best < beta; i++) {
            if (!futile) {
                frame.bringBestTo(i);
            }
            int floor = Math.max(alpha, best);
            int rank = frame.ranks[i];
            futile = futile
                    || (!MoveOrder.isPromising(rank)
                            && !Scores.isLoss(best)
                            && frame.estimate != Scores.UNKNOWN
                            && selectivity.isFutile(frame.estimate, floor, depth, i, improving));
            long move = frame.moves.get(i);
            int moveClass = tree.moveClass(move);
            tree.play(move);
            // A threat or a sacrifice is never futile: the estimate cannot see what it forces.
            boolean forces = tree.isForcing();
            if (futile && !forces) {
                tree.retract();
                continue;
            }
            int reduction = selectivity.reduction(depth, i, rank, beta - alpha > 1, improving, forces);
            int score = scoreMove(moveClass, depth - 1, reduction, floor, beta, i == 0);
            if (tree.isStopped()) {
                return Scores.DRAW;
            }
            best = Math.max(best, score);
            if (score > floor) {
                bestTag = TranspositionTable.tag(move);
                frame.setLine(move, tree.frame(1));
            }
            if (score >= beta) {
                order.refuted(i, depth);
            }
        }
        table.store(tree.key(), bestTag, best, tree.ply(), depthToStore, TranspositionTable.bound(best, alpha, beta));
        return best;
    }
}
