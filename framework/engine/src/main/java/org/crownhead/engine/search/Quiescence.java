package org.crownhead.engine.search;

/** Plays out captures and forced replies past the search's depth, so that no position is judged in mid-exchange. */
final class Quiescence {
    /** How far past the depth every reply is tried. Further on, a few must do, or a free-for-all would never end. */
    private static final int THOROUGH_PLIES = 6;

    private static final int LATE_REPLIES = 2;

    private final Tree<?> tree;
    private final TranspositionTable table;
    private final MoveOrder order;

    Quiescence(Tree<?> tree, TranspositionTable table, MoveOrder order) {
        this.tree = tree;
        this.table = table;
        this.order = order;
    }

    /** Returns the score of a position that is some plies past the depth. */
    int search(int alpha, int beta, int beyond) {
        int ended = tree.adjudicate();
        if (ended != Scores.UNKNOWN) {
            return ended;
        }
        long key = tree.key();
        long entry = table.probe(key);
        if (beta - alpha == 1 && TranspositionTable.decides(entry, tree.ply(), beta)) {
            return TranspositionTable.score(entry, tree.ply());
        }
        boolean forcing = tree.isForcing();
        int mobility = forcing ? tree.generate() : tree.countMoves();
        if (mobility == 0) {
            return tree.finalScore();
        }
        int best = forcing ? -Scores.INFINITE : tree.estimate(mobility);
        if (best >= beta) {
            return best;
        }
        if (!forcing) {
            tree.generateTactical();
        }
        order.rank(TranspositionTable.moveTag(entry));
        return tryMoves(key, best, alpha, beta, beyond);
    }

    private int tryMoves(long key, int standing, int alpha, int beta, int beyond) {
        Frame frame = tree.frame(0);
        int best = standing;
        int bestTag = TranspositionTable.NO_MOVE;
        for (int i = 0; i < frame.moves.size() && best < beta; i++) {
            frame.bringBestTo(i);
            boolean doubtful = !MoveOrder.isPromising(frame.ranks[i])
                    && (standing == -Scores.INFINITE ? i >= LATE_REPLIES : MoveOrder.isLosing(frame.ranks[i]));
            if (!Scores.isLoss(best) && (doubtful || (beyond >= THOROUGH_PLIES && i >= LATE_REPLIES))) {
                break;
            }
            long move = frame.moves.get(i);
            int moveClass = tree.moveClass(move);
            tree.play(move);
            tree.descend(moveClass);
            int score = -search(-beta, -Math.max(alpha, best), beyond + 1);
            tree.ascend();
            if (tree.isStopped()) {
                return Scores.DRAW;
            }
            if (score > best) {
                best = score;
                if (score > alpha) {
                    bestTag = TranspositionTable.tag(move);
                    frame.setLine(move, tree.frame(1));
                }
            }
        }
        table.store(
                key, bestTag, best, tree.ply(), 0, best >= beta ? TranspositionTable.LOWER : TranspositionTable.UPPER);
        return best;
    }
}
