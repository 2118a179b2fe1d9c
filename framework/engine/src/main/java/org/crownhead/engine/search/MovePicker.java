package org.crownhead.engine.search;

import org.crownhead.spi.MoveList;

/**
 * Orders one ply's moves: the TT move, then winning captures, quiet moves by history, and losing captures. Most nodes
 * need only their first few moves, so each stage is scored when it is reached, and sorted one move at a time.
 */
final class MovePicker {
    private static final int BAND = 1 << 24;
    private static final int TT_MOVE = 4 * BAND;
    private static final int WINNING = 2 * BAND;
    private static final int LOSING = -2 * BAND;

    final MoveList moves = new MoveList();

    private final SearchContext<?> context;
    private final MoveHistory history;
    private int[] scores = new int[64];
    /** The moves before this index are in their final order. */
    private int sorted;
    /** The moves before this index have their final scores. */
    private int scored;

    private boolean hasGains;

    MovePicker(SearchContext<?> context, MoveHistory history) {
        this.context = context;
        this.history = history;
    }

    /** Returns whether an ordering score belongs to a quiet move, and so is its history score. */
    static boolean isQuiet(int orderScore) {
        return orderScore < BAND && orderScore > -BAND;
    }

    static boolean isLosing(int orderScore) {
        return orderScore <= -BAND;
    }

    static boolean isTtMoveOrWinning(int orderScore) {
        return orderScore >= BAND;
    }

    /** Returns the gain of a winning capture from its ordering score. That of the TT move is huge. */
    static int gain(int orderScore) {
        return orderScore - WINNING;
    }

    /** Returns the loss of a losing capture from its ordering score. */
    static int loss(int orderScore) {
        return LOSING - orderScore;
    }

    MovePicker forAnotherPly() {
        return new MovePicker(context, history);
    }

    /** Starts to order the list, and returns whether the TT move is in it. */
    boolean begin(int ttMoveTag) {
        if (scores.length < moves.size()) {
            scores = new int[2 * moves.size()];
        }
        hasGains = false;
        sorted = 0;
        for (int i = 0; ttMoveTag != TranspositionTable.NO_MOVE && i < moves.size(); i++) {
            if (TranspositionTable.tag(moves.get(i)) == ttMoveTag) {
                swap(0, i);
                scores[sorted++] = TT_MOVE;
                break;
            }
        }
        scored = sorted;
        return sorted > 0;
    }

    /** Brings the next best move to an index, unless it is there already, and returns its ordering score. */
    int pick(int index, StackFrame frame) {
        if (index == sorted) {
            if (!hasGains) {
                scoreCaptures();
            }
            if (index == scored) {
                scoreQuietMoves(frame);
            }
            selectBest(sorted++);
        }
        return scores[index];
    }

    /** Returns whether a move that has been picked is quiet, even if it is the TT move. */
    boolean isQuietAt(int index) {
        return scores[index] == TT_MOVE ? context.gain(moves.get(index)) == 0 : isQuiet(scores[index]);
    }

    /** Gives a quiet move a score of 0 for now, and gathers the winning captures at the front. */
    private void scoreCaptures() {
        hasGains = true;
        for (int i = scored; i < moves.size(); i++) {
            int gain = context.gain(moves.get(i));
            scores[i] = gain < 0 ? LOSING + Math.max(1 - BAND, gain) : 0;
            if (gain > 0) {
                scores[i] = WINNING + Math.min(BAND - 1, gain);
                swap(scored++, i);
            }
        }
    }

    private void scoreQuietMoves(StackFrame frame) {
        int last = MoveHistory.continuations(frame.previousMove);
        int beforeLast = MoveHistory.continuations(frame.previous.previousMove);
        for (int i = scored; i < moves.size(); i++) {
            if (scores[i] == 0) {
                scores[i] = history.score(context.moveClass(moves.get(i)), last, beforeLast);
            }
        }
        scored = moves.size();
    }

    private void selectBest(int index) {
        long max = Long.MIN_VALUE;
        for (int i = index; i < scored; i++) {
            // Score and index share a long, so one branchless maximum finds both.
            max = Math.max(max, ((long) scores[i] << Integer.SIZE) - i + Integer.MAX_VALUE);
        }
        swap(index, Integer.MAX_VALUE - (int) max);
    }

    private void swap(int index, int other) {
        long move = moves.get(other);
        int score = scores[other];
        moves.set(other, moves.get(index));
        scores[other] = scores[index];
        moves.set(index, move);
        scores[index] = score;
    }
}
