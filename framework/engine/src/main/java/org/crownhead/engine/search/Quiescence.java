package org.crownhead.engine.search;

/** Plays out captures and forced replies past the search's depth, so that no position is judged in mid-exchange. */
final class Quiescence {
    /** How many moves are tried at each ply past the depth, and then one: a free-for-all would otherwise never end. */
    private static final int[] WIDTHS = {16, 8, 4, 4, 3, 2, 2, 2};

    /** How many replies to a threat are tried before those that gain nothing are given up. */
    private static final int LATE_REPLIES = 2;

    private final Tree<?> tree;
    private final MoveOrder order;
    private final TranspositionTable table;
    private final Selectivity selectivity;

    Quiescence(Tree<?> tree, MoveOrder order, TranspositionTable table, Selectivity selectivity) {
        this.tree = tree;
        this.order = order;
        this.table = table;
        this.selectivity = selectivity;
    }

    /** Returns the score of a position that is some plies past the depth. */
    int search(int alpha, int beta, int beyond) {
        int ended = tree.adjudicate();
        if (ended != Scores.UNKNOWN) {
            return ended;
        }
        long entry = table.probe(tree.key());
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
        order.begin(TranspositionTable.moveTag(entry));
        int score = tryMoves(best, alpha, beta, beyond);
        if (!tree.isStopped()) {
            int tag = score > Math.max(alpha, best)
                    ? TranspositionTable.tag(tree.frame(0).bestMove())
                    : TranspositionTable.NO_MOVE;
            // Never as exact, which would displace a deep entry.
            int bound = score >= beta ? TranspositionTable.LOWER : TranspositionTable.UPPER;
            table.store(tree.key(), tag, score, tree.ply(), 0, bound);
        }
        return score;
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
            if (standing != -Scores.INFINITE
                    && MoveOrder.isPromising(frame.ranks[i])
                    && selectivity.gainsTooLittle(standing, MoveOrder.gain(frame.ranks[i]), alpha)
                    && !tree.isForcing()) {
                tree.retract();
                continue;
            }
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
