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
    private final boolean corrects;

    AlphaBeta(
            Tree<?> tree,
            TranspositionTable table,
            History history,
            Selectivity selectivity,
            Set<Technique> techniques) {
        this.tree = tree;
        this.table = table;
        this.order = new MoveOrder(tree, history, techniques);
        this.selectivity = selectivity;
        this.quiescence = new Quiescence(tree, order, table, selectivity);
        this.scouts = techniques.contains(Technique.PVS);
        this.corrects = techniques.contains(Technique.CORRECTION);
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
        int score = reduction > 0 ? -search(depth - reduction, -alpha - 1, -alpha, true) : Scores.INFINITE;
        boolean scouted = scouts && !first && beta - alpha > 1;
        if (score > alpha && scouted) {
            score = -search(depth, -alpha - 1, -alpha, true);
        }
        if (score > alpha) {
            score = -search(depth, -beta, -alpha, beta - alpha == 1 && !tree.frame(-1).expectsRefutation);
        }
        tree.ascend();
        return score;
    }

    private int search(int depth, int alpha, int beta, boolean expectsRefutation) {
        tree.frame(0).clearLine();
        tree.frame(0).expectsRefutation = expectsRefutation;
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
        Frame frame = tree.frame(0);
        frame.estimate = tree.isForcing() ? Scores.UNKNOWN : tree.estimate(mobility);
        order.estimated();
        frame.improving = frame.estimate > tree.frame(-2).estimate;
        if (!principal && frame.estimate != Scores.UNKNOWN && !Scores.isForced(beta)) {
            int bound = refuteWithoutMoving(refine(frame.estimate, entry), mobility, depth, beta);
            if (bound >= beta) {
                return bound;
            }
        }
        return expand(entry, depth, alpha, beta);
    }

    /** Searches the moves of a position, as deeply as what the table knows of it warrants. */
    private int expand(long entry, int usualDepth, int alpha, int beta) {
        int mobility = tree.generate();
        boolean remembers = order.begin(TranspositionTable.moveTag(entry));
        int depth = usualDepth - (remembers ? 0 : selectivity.reductionWithoutMemory(usualDepth));
        int extension = mobility == 1 ? selectivity.extensionOfOnlyMove() : 0;
        int known = TranspositionTable.score(entry, tree.ply());
        if (mobility > 1 && remembers && selectivity.mayBeSingular(entry, known, depth)) {
            int bar = Selectivity.singularBar(known, depth);
            boolean hasRival = tryMoves(1, depth / 2, 0, bar - 1, bar) >= bar;
            // Two moves that both refute make it all but sure that one would at the full depth.
            if (hasRival && bar >= beta) {
                return bar;
            }
            extension = !hasRival ? 1 : known >= beta ? -1 : 0;
        }
        int best = tryMoves(0, depth, extension, alpha, beta);
        if (!tree.isStopped()) {
            remember(best, TranspositionTable.bound(best, alpha, beta), depth);
        }
        return best;
    }

    private void remember(int score, int bound, int depth) {
        Frame frame = tree.frame(0);
        boolean hasBest = bound != TranspositionTable.UPPER;
        int tag = hasBest ? TranspositionTable.tag(frame.bestMove()) : TranspositionTable.NO_MOVE;
        table.store(tree.key(), tag, score, tree.ply(), depth, bound);
        int side = score > frame.estimate ? TranspositionTable.LOWER : TranspositionTable.UPPER;
        // Only a bound on the far side of the estimate shows it wrong, and a capture is no fault of the estimate's.
        if (corrects
                && frame.estimate != Scores.UNKNOWN
                && (bound & side) != 0
                && !(hasBest && tree.gain(frame.bestMove()) > 0)) {
            tree.correct(score - frame.estimate, depth);
        }
    }

    /** Prefers what a shallower search found to the estimate, where its bound allows. */
    private int refine(int estimate, long entry) {
        return TranspositionTable.decides(entry, tree.ply(), estimate)
                ? Scores.estimate(TranspositionTable.score(entry, tree.ply()))
                : estimate;
    }

    /** Returns a score of at least beta if the position is so good that its moves need no search. */
    private int refuteWithoutMoving(int estimate, int mobility, int depth, int beta) {
        // A move at the root is never dismissed on its looks alone: it may be a quiet sacrifice.
        if (tree.ply() > 1 && selectivity.standsClear(estimate, beta, depth, tree.frame(0).improving)) {
            return (estimate + beta) / 2;
        }
        int reduction = selectivity.nullMoveReduction(estimate, beta, depth, mobility);
        if (reduction == 0 || tree.frame(0).arrival == Tree.NULL_MOVE || !tree.tryNullMove()) {
            return Scores.UNKNOWN;
        }
        tree.frame(0).triesQuiet = false;
        int score = scoreMove(Tree.NULL_MOVE, depth - reduction, 0, beta - 1, beta, true);
        return score >= beta && Scores.isForced(score) ? beta : score;
    }

    /**
     * Returns the best score of the moves from an index on.
     *
     * @param extension how much more deeply to search the move at index 0
     */
    private int tryMoves(int first, int depth, int extension, int alpha, int beta) {
        Frame frame = tree.frame(0);
        frame.clearLine();
        int best = -Scores.INFINITE;
        for (int i = first; i < frame.moves.size() && best < beta; i++) {
            order.bringNextTo(i);
            int floor = Math.max(alpha, best);
            int rank = frame.ranks[i];
            long move = frame.moves.get(i);
            boolean doubtful = !MoveOrder.isPromising(rank) && !Scores.isLoss(best) && frame.estimate != Scores.UNKNOWN;
            if (doubtful && selectivity.hasTriedEnough(depth, i, frame.improving)) {
                break;
            }
            if (doubtful && selectivity.isReckless(tree, move, rank, depth)) {
                continue;
            }
            frame.triesQuiet = MoveOrder.isQuiet(rank);
            int moveClass = tree.moveClass(move);
            tree.play(move);
            // A threat or a sacrifice is never futile: the estimate cannot see what it forces.
            boolean forces = tree.isForcing();
            if (doubtful && !forces && selectivity.isFutile(frame.estimate, floor, depth, i)) {
                tree.retract();
                continue;
            }
            int reduction = selectivity.reduction(frame, depth, i, beta - alpha > 1, forces);
            int score = scoreMove(moveClass, depth - 1 + (i == 0 ? extension : 0), reduction, floor, beta, i == 0);
            if (tree.isStopped()) {
                return Scores.DRAW;
            }
            best = Math.max(best, score);
            if (score > floor) {
                frame.setLine(move, tree.frame(1));
            }
            if (score >= beta && first == 0) {
                order.refuted(i, depth);
            }
        }
        return best;
    }
}
