package org.crownhead.engine.search;

import java.util.Set;

/** The gambles by which the search looks less hard at what seems not to matter, and harder at what does. */
final class Selectivity {
    private static final int FUTILE_DEPTH = 7;
    private static final int MARGIN_A_PLY = 75;
    /** The most that a side which is behind may hope to win back in a ply. */
    private static final int HOPE_A_PLY = 90;

    private static final int SLACK = 100;
    private static final int HISTORY_A_PLY = 6000;
    /** With no more moves than this, every one may do harm, so passing proves nothing. */
    private static final int FEW_MOVES = 8;

    /** From this depth on, a search is dear enough to be worth preparing by a shallower one. */
    private static final int DEEP = 6;

    private static final int TABLE_SIZE = 64;
    private static final byte[] REDUCTIONS = reductions();

    private final boolean prunes;
    private final boolean passes;
    private final boolean reduces;
    private final boolean extendsOnlyMoves;
    private final boolean extendsSingularMoves;

    Selectivity(Set<Technique> techniques) {
        prunes = techniques.contains(Technique.FUTILITY);
        passes = techniques.contains(Technique.NULL_MOVE);
        reduces = techniques.contains(Technique.REDUCTIONS);
        extendsOnlyMoves = techniques.contains(Technique.EXTENSIONS);
        extendsSingularMoves = techniques.contains(Technique.SINGULAR);
    }

    /** Reverse futility: the estimate is so far above beta that the plies left will hardly bring it down. */
    boolean standsClear(int estimate, int beta, int depth, boolean improving) {
        return prunes
                && depth <= FUTILE_DEPTH
                && estimate - MARGIN_A_PLY * (improving ? depth - 1 : depth) - MARGIN_A_PLY / 3 >= beta;
    }

    /** Returns how much less deeply to search after a null move, or 0 if none is worth trying. */
    int nullMoveReduction(int estimate, int beta, int depth, int mobility) {
        return passes && mobility > FEW_MOVES && depth >= 3 && estimate >= beta
                ? 4 + depth / 4 + Math.min((estimate - beta) / 200, 2)
                : 0;
    }

    /** Futility: no quiet move will lift the estimate to alpha in the plies that it would get. */
    boolean isFutile(int estimate, int alpha, int depth, int movesTried) {
        return prunes
                && depth <= FUTILE_DEPTH + 2
                && estimate + SLACK + HOPE_A_PLY * Math.max(1, depth - usualReduction(depth, movesTried)) <= alpha;
    }

    /** Late-move pruning: so many moves have failed that the rest will too. */
    boolean hasTriedEnough(int depth, int movesTried, boolean improving) {
        return prunes && movesTried >= (5 + depth * depth) * (improving ? 4 : 2) / 3;
    }

    /** Returns whether a move gives away more than the plies left are likely to win back. */
    boolean isReckless(Tree<?> tree, long move, int rank, int depth) {
        return prunes
                && depth <= FUTILE_DEPTH
                && (MoveOrder.isLosing(rank) ? -tree.gain(move) : 2 * tree.risk(move)) > HOPE_A_PLY * depth;
    }

    /** Futility past the depth: half as much again as a move gains would not lift the estimate to alpha. */
    boolean gainsTooLittle(int estimate, int gain, int alpha) {
        return prunes && estimate + SLACK + 3 * gain / 2 <= alpha;
    }

    /** Late-move reduction: the later a move comes and the worse its history, the less deeply it is searched. */
    int reduction(Frame frame, int depth, int movesTried, boolean principal, boolean forces) {
        int rank = frame.ranks[movesTried];
        if (!reduces || depth < 3 || movesTried < 2 || MoveOrder.isPromising(rank)) {
            return 0;
        }
        int plies = usualReduction(depth, movesTried);
        plies += (frame.improving ? 0 : 1) + (frame.expectsRefutation ? 1 : 0) - (principal ? 1 : 0) - (forces ? 1 : 0);
        plies -= MoveOrder.isQuiet(rank) ? rank / HISTORY_A_PLY : 0;
        return Math.max(0, Math.min(depth - 2, plies));
    }

    /** The same for a quiet move at the root, more warily: nothing above it would make good an oversight. */
    int reductionAtRoot(int depth, int movesTried) {
        return reduces && depth >= DEEP && movesTried >= 3 ? Math.max(0, usualReduction(depth, movesTried) - 2) : 0;
    }

    /** A position with no remembered move has not mattered so far, and would be searched in a poor order. */
    int reductionWithoutMemory(int depth) {
        return reduces && depth >= 4 ? 1 : 0;
    }

    int extensionOfOnlyMove() {
        return extendsOnlyMoves ? 1 : 0;
    }

    /** Returns whether the remembered move has proved its score deeply enough to ask if it is the only good one. */
    boolean mayBeSingular(long entry, int score, int depth) {
        return extendsSingularMoves
                && depth >= DEEP
                && TranspositionTable.isLowerBound(entry)
                && TranspositionTable.depth(entry) >= depth - 3
                && !Scores.isForced(score);
    }

    /** Returns the score below which every other move must stay for the remembered one to be singular. */
    static int singularBar(int score, int depth) {
        return Scores.estimate(score - 2 * depth);
    }

    private static int usualReduction(int depth, int movesTried) {
        return REDUCTIONS[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(movesTried, TABLE_SIZE - 1)];
    }

    private static byte[] reductions() {
        byte[] table = new byte[TABLE_SIZE * TABLE_SIZE];
        for (int depth = 1; depth < TABLE_SIZE; depth++) {
            for (int moves = 1; moves < TABLE_SIZE; moves++) {
                table[depth * TABLE_SIZE + moves] = (byte) (0.75 + StrictMath.log(depth) * StrictMath.log(moves) / 2.3);
            }
        }
        return table;
    }
}
