package org.crownhead.engine.search;

/**
 * Plays out captures and forced replies past the search's depth, so that no position is judged in mid-exchange. It does
 * without the transposition table, where a look costs more than such a node.
 */
final class Quiescence {
    /** How many moves are tried at each ply past the depth, and then one: a free-for-all would otherwise never end. */
    private static final int[] WIDTHS = {16, 8, 4, 4, 3, 2, 2, 2};

    /** How many replies to a threat are tried before those that gain nothing are given up. */
    private static final int LATE_REPLIES = 2;

    private final Tree<?> tree;
    private final MoveOrder order;

    Quiescence(Tree<?> tree, MoveOrder order) {
        this.tree = tree;
        this.order = order;
    }

    /** Returns the score of a position that is some plies past the depth. */
    int search(int alpha, int beta, int beyond) {
        int ended = tree.adjudicate();
        if (ended != Scores.UNKNOWN) {
            return ended;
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
        order.begin(TranspositionTable.NO_MOVE);
        return tryMoves(best, alpha, beta, beyond);
    }

    private int tryMoves(int standing, int alpha, int beta, int beyond) {
        Frame frame = tree.frame(0);
        int best = standing;
        for (int i = 0; i < frame.moves.size() && best < beta; i++) {
            order.bringNextTo(i);
            boolean doubtful = !MoveOrder.isPromising(frame.ranks[i])
                    && (standing == -Scores.INFINITE ? i >= LATE_REPLIES : MoveOrder.isLosing(frame.ranks[i]));
            if (!Scores.isLoss(best) && (doubtful || i >= (beyond < WIDTHS.length ? WIDTHS[beyond] : 1))) {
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
                    frame.setLine(move, tree.frame(1));
                }
            }
        }
        return best;
    }
}
