package org.crownhead.engine.search;

import java.util.Set;
import org.crownhead.spi.MoveList;

/** Ranks moves so that a refutation comes early: the table's move, gains, the killer, quiet moves by history, losses. */
final class MoveOrder {
    private static final int BAND = 1 << 24;
    private static final int REMEMBERED = 4 * BAND;
    private static final int GAINING = 2 * BAND;
    private static final int KILLER = BAND;
    private static final int LOSING = -2 * BAND;

    private final Tree<?> tree;
    private final History history;
    private final boolean usesHistory;
    private final boolean usesKillers;

    MoveOrder(Tree<?> tree, History history, Set<Technique> techniques) {
        this.tree = tree;
        this.history = history;
        this.usesHistory = techniques.contains(Technique.HISTORY);
        this.usesKillers = techniques.contains(Technique.KILLERS);
    }

    /** Returns whether a rank is that of an ordinary quiet move, and so is its history score. */
    static boolean isQuiet(int rank) {
        return rank < KILLER && rank > -BAND;
    }

    static boolean isLosing(int rank) {
        return rank <= -BAND;
    }

    static boolean isPromising(int rank) {
        return rank >= KILLER;
    }

    /** Ranks the moves in the current frame. */
    void rank(int rememberedTag) {
        Frame frame = tree.frame(0);
        MoveList moves = frame.moves;
        if (frame.ranks.length < moves.size()) {
            frame.ranks = new int[2 * moves.size()];
        }
        int beforeLast = tree.frame(-1).arrival;
        for (int i = 0; i < moves.size(); i++) {
            long move = moves.get(i);
            int tag = TranspositionTable.tag(move);
            int gain = Math.max(1 - BAND, Math.min(BAND - 1, tree.gain(move)));
            if (tag == rememberedTag) {
                frame.ranks[i] = REMEMBERED;
            } else if (gain != 0) {
                frame.ranks[i] = (gain > 0 ? GAINING : LOSING) + gain;
            } else if (tag == frame.killer) {
                frame.ranks[i] = KILLER;
            } else {
                frame.ranks[i] = history.score(tree.moveClass(move), frame.arrival, beforeLast);
            }
        }
    }

    /** Learns from the move at an index of the current frame having refuted where those before it did not. */
    void refuted(int index, int depth) {
        Frame frame = tree.frame(0);
        if (tree.gain(frame.moves.get(index)) != 0) {
            return;
        }
        if (usesKillers) {
            frame.killer = TranspositionTable.tag(frame.moves.get(index));
        }
        for (int i = 0; usesHistory && i <= index; i++) {
            long move = frame.moves.get(i);
            if (isQuiet(frame.ranks[i]) || tree.gain(move) == 0) {
                history.learn(tree.moveClass(move), frame.arrival, tree.frame(-1).arrival, depth, i == index ? 1 : -1);
            }
        }
    }
}
