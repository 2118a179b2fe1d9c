package org.crownhead.engine.search;

import java.util.Arrays;
import org.crownhead.spi.Heuristics;

/**
 * The history heuristic for quiet moves, with continuation history of one and two plies. A move is given by its {@link
 * SearchContext#moveClass}.
 */
final class MoveHistory {
    private static final int LIMIT = 1 << 13;
    private static final int MAX_BONUS = LIMIT / 6;
    private static final int MAX_EVAL_BONUS = 400;
    private static final int CONTINUATION_BITS = 19;

    /** About twice the tempo: a move that achieves nothing lowers its mover's static eval by this much. */
    private static final int TEMPO = 30;

    private final short[] mainHistory = new short[2 * Heuristics.MOVE_CLASSES];
    private final short[] continuations = new short[1 << CONTINUATION_BITS];
    private final boolean isUsed;
    private final boolean usesEvalChange;
    private final int bonusPerPly;
    private final int malusPerPly;

    MoveHistory(SearchOptions options) {
        isUsed = options.uses(Technique.HISTORY);
        usesEvalChange = isUsed && options.uses(Technique.SWING);
        bonusPerPly = options.get(SearchParameter.HISTORY_BONUS);
        malusPerPly = options.get(SearchParameter.HISTORY_MALUS);
    }

    /** Returns where the continuations of an earlier move begin. */
    static int continuations(int earlier) {
        return (earlier * 0x9E3779B1) >>> (Integer.SIZE - CONTINUATION_BITS);
    }

    void clear() {
        Arrays.fill(mainHistory, (short) 0);
        Arrays.fill(continuations, (short) 0);
    }

    /** Returns a number within three times {@link #LIMIT} of zero, given the {@link #continuations} of two moves. */
    int score(int move, int last, int beforeLast) {
        return mainHistory[move] + continuations[index(last, move)] + continuations[index(beforeLast, move)];
    }

    /** Rewards a move that has refuted the position of a frame. */
    void reward(StackFrame frame, int move, int depth) {
        update(frame, move, amount(bonusPerPly, depth));
    }

    /** Penalises a move that was tried in vain before that one. */
    void penalise(StackFrame frame, int move, int depth) {
        update(frame, move, -amount(malusPerPly, depth));
    }

    /** Scores the move that led to a frame by how it changed its mover's static eval. */
    void updateFromEvalChange(StackFrame frame) {
        int before = frame.previous.staticEval;
        if (usesEvalChange && frame.followsQuietMove && frame.staticEval != Scores.NONE && before != Scores.NONE) {
            int bonus = Math.max(-MAX_EVAL_BONUS, Math.min(MAX_EVAL_BONUS, 6 * (TEMPO - frame.staticEval - before)));
            SearchHistory.applyGravity(mainHistory, frame.previousMove, bonus, LIMIT);
        }
    }

    private void update(StackFrame frame, int move, int bonus) {
        if (isUsed) {
            SearchHistory.applyGravity(mainHistory, move, bonus, LIMIT);
            SearchHistory.applyGravity(continuations, index(continuations(frame.previousMove), move), bonus, LIMIT);
            SearchHistory.applyGravity(
                    continuations, index(continuations(frame.previous.previousMove), move), bonus, LIMIT);
        }
    }

    private static int amount(int perPly, int depth) {
        return Math.min(perPly * (3 * depth - 1) / 3, MAX_BONUS);
    }

    private static int index(int start, int move) {
        return (start + move) & ((1 << CONTINUATION_BITS) - 1);
    }
}
