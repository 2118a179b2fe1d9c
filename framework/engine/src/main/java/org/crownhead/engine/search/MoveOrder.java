package org.crownhead.engine.search;

import java.util.Set;
import org.crownhead.spi.MoveList;

/** Ranks moves so that a refutation comes early: the table's move, gains, quiet moves by history, losses. */
final class MoveOrder {
    private static final int BAND = 1 << 24;
    private static final int REMEMBERED = 4 * BAND;
    private static final int GAINING = 2 * BAND;
    private static final int LOSING = -2 * BAND;

    /** About what the turn is worth, twice over: an idle move lowers its mover's estimate by this much. */
    private static final int TEMPO = 30;

    private final Tree<?> tree;
    private final History history;
    private final boolean usesHistory;
    private final boolean learnsSwings;

    MoveOrder(Tree<?> tree, History history, Set<Technique> techniques) {
        this.tree = tree;
        this.history = history;
        this.usesHistory = techniques.contains(Technique.HISTORY);
        this.learnsSwings = usesHistory && techniques.contains(Technique.SWING);
    }

    /** Returns whether a rank is that of an ordinary quiet move, and so is its history score. */
    static boolean isQuiet(int rank) {
        return rank < BAND && rank > -BAND;
    }

    static boolean isLosing(int rank) {
        return rank <= -BAND;
    }

    /** Returns the gain of a move whose rank is promising; that of the remembered one is out of all reach. */
    static int gain(int rank) {
        return rank - GAINING;
    }

    static boolean isPromising(int rank) {
        return rank >= BAND;
    }

    /**
     * Begins to order the current frame's moves, and returns whether the remembered one is among them. It then comes
     * first, and refutes so often that the others are ranked only after it has failed.
     */
    boolean begin(int rememberedTag) {
        Frame frame = tree.frame(0);
        MoveList moves = frame.moves;
        if (frame.ranks.length < moves.size()) {
            frame.ranks = new int[2 * moves.size()];
        }
        frame.firstUnranked = 0;
        for (int i = 0; rememberedTag != TranspositionTable.NO_MOVE && i < moves.size(); i++) {
            if (TranspositionTable.tag(moves.get(i)) == rememberedTag) {
                frame.swap(0, i);
                frame.ranks[frame.firstUnranked++] = REMEMBERED;
                return true;
            }
        }
        return false;
    }

    /** Brings the most promising of the moves not yet tried to an index, the first of them. */
    void bringNextTo(int index) {
        Frame frame = tree.frame(0);
        if (index == frame.firstUnranked) {
            rankFrom(index, frame);
        }
        if (index >= frame.firstUnranked) {
            frame.bringBestTo(index);
        }
    }

    private void rankFrom(int first, Frame frame) {
        int beforeLast = tree.frame(-1).arrival;
        for (int i = first; i < frame.moves.size(); i++) {
            long move = frame.moves.get(i);
            int gain = Math.max(1 - BAND, Math.min(BAND - 1, tree.gain(move)));
            frame.ranks[i] = gain == 0
                    ? history.score(tree.moveClass(move), frame.arrival, beforeLast)
                    : (gain > 0 ? GAINING : LOSING) + gain;
        }
    }

    /** Learns about the move that led here from the current frame's estimate. */
    void estimated() {
        Frame frame = tree.frame(0);
        Frame before = tree.frame(-1);
        if (learnsSwings
                && before.triesQuiet
                && frame.estimate != Scores.UNKNOWN
                && before.estimate != Scores.UNKNOWN) {
            history.learnSwing(frame.arrival, TEMPO - frame.estimate - before.estimate);
        }
    }

    /** Learns from the move at an index of the current frame having refuted where those before it did not. */
    void refuted(int index, int depth) {
        Frame frame = tree.frame(0);
        if (!usesHistory || tree.gain(frame.moves.get(index)) != 0) {
            return;
        }
        for (int i = 0; i <= index; i++) {
            long move = frame.moves.get(i);
            if (isQuiet(frame.ranks[i]) || tree.gain(move) == 0) {
                history.learn(tree.moveClass(move), frame.arrival, tree.frame(-1).arrival, depth, i == index ? 1 : -1);
            }
        }
    }
}
