package org.crownhead.engine.search;

import org.crownhead.spi.MoveList;

/** Quiescence search: captures and forced replies beyond the horizon, so that only quiet positions are evaluated. */
final class Quiescence {
    /** The move limit at each quiescence ply, and 1 after these. It prevents a search explosion. */
    private static final int[] MOVE_LIMITS = {16, 8, 4, 4, 3, 2, 2, 2};

    /** How many evasions are searched before the quiet ones are pruned. */
    private static final int MAX_QUIET_EVASIONS = 2;

    private final SearchContext<?> context;
    private final TieredTable table;
    private final Pruning pruning;

    Quiescence(SearchContext<?> context, TieredTable table, Pruning pruning) {
        this.context = context;
        this.table = table;
        this.pruning = pruning;
    }

    /** Returns the score of a position {@code qsPly} plies beyond the horizon. */
    int search(StackFrame frame, int alpha, int beta, int qsPly) {
        frame.clearPv();
        long entry = table.probe(context.key(), 0);
        int adjudicated = context.adjudicate(frame);
        if (adjudicated != Scores.NONE) {
            return adjudicated;
        }
        if (beta - alpha == 1 && TranspositionTable.isCutoff(entry, frame.ply, beta)) {
            return TranspositionTable.score(entry, frame.ply);
        }
        if (frame.isForcing ? context.generate(frame) == 0 : !context.evaluate(frame, entry)) {
            return context.terminalScore(frame);
        }
        int standPat = -Scores.INFINITE;
        if (frame.isForcing) {
            frame.rawEval = Scores.NONE;
        } else {
            standPat = TranspositionTable.refine(frame.staticEval, entry, frame.ply);
        }
        int score = standPat;
        if (standPat < beta && (frame.isForcing || context.generateTactical(frame) > 0)) {
            frame.picker.begin(TranspositionTable.moveTag(entry));
            score = searchMoves(frame, standPat, alpha, beta, qsPly);
        }
        if (!context.isStopped()) {
            frame.wasPv = TranspositionTable.wasPv(entry);
            // Never as exact, which would displace a deep entry.
            int bound = score >= beta ? TranspositionTable.LOWER : TranspositionTable.UPPER;
            table.store(context.key(), frame, score > Math.max(alpha, standPat), score, 0, bound);
        }
        return score;
    }

    private int searchMoves(StackFrame frame, int standPat, int alpha, int beta, int qsPly) {
        MoveList moves = frame.picker.moves;
        StackFrame next = frame.next();
        int limit = qsPly < MOVE_LIMITS.length ? MOVE_LIMITS[qsPly] : 1;
        int best = standPat;
        for (int i = 0; i < moves.size() && best < beta; i++) {
            int orderScore = frame.picker.pick(i, frame);
            boolean prunable = !MovePicker.isTtMoveOrWinning(orderScore)
                    && (frame.isForcing ? i >= MAX_QUIET_EVASIONS : MovePicker.isLosing(orderScore));
            if (!Scores.isLoss(best) && (prunable || i >= limit)) {
                break;
            }
            long move = moves.get(i);
            context.make(frame, move, false);
            if (!frame.isForcing
                    && !next.isForcing
                    && MovePicker.isTtMoveOrWinning(orderScore)
                    && pruning.deltaPrunes(standPat, MovePicker.gain(orderScore), alpha)) {
                context.unmake();
                continue;
            }
            context.push();
            int score = -search(next, -beta, -Math.max(alpha, best), qsPly + 1);
            context.pop();
            if (context.isStopped()) {
                return Scores.DRAW;
            }
            if (score > Math.max(alpha, best)) {
                frame.setBest(move, beta - alpha > 1);
            }
            best = Math.max(best, score);
        }
        return best;
    }
}
