package org.crownhead.engine.eval;

import static org.crownhead.engine.eval.Network.BLACK;
import static org.crownhead.engine.eval.Network.NO_INPUT;
import static org.crownhead.engine.eval.Network.OFF_BOARD;
import static org.crownhead.engine.eval.Network.WHITE;

import org.crownhead.kernel.InferenceKernel;

/**
 * The hidden units of every piece in one position, before activation.
 *
 * <p>Each active input has a slot. The slots form three groups without gaps, so that the kernel can run over a range:
 * White's pieces, Black's, and the inputs that are off the board and have no hidden units.
 */
final class Accumulator {
    private final Network network;
    private final int[] inputs;
    private final int[] anchors;
    private final long[] units;
    /** Where each group ends. */
    private final int[] ends = {0, 0, 1};

    private int psqtScore;

    /** Creates the accumulator of an empty board. */
    Accumulator(Network network) {
        Features features = network.features;
        this.network = network;
        this.inputs = new int[features.maxActive() + 1];
        this.anchors = new int[features.variant().layout().squares()];
        this.units = new long[anchors.length * network.words];
        inputs[0] = Network.CORNER;
    }

    /** Becomes another accumulator with a delta applied. A removal and an addition share a pass over the slots. */
    void advance(Accumulator before, FeatureDelta delta, InferenceKernel kernel) {
        ends[WHITE] = before.ends[WHITE];
        ends[BLACK] = before.ends[BLACK];
        ends[OFF_BOARD] = before.ends[OFF_BOARD];
        psqtScore = before.psqtScore;
        System.arraycopy(before.inputs, 0, inputs, 0, ends[OFF_BOARD]);
        System.arraycopy(before.anchors, 0, anchors, 0, ends[BLACK]);
        long[] from = before.units;
        int change = 0;
        do {
            int removed = change < delta.removedCount ? Network.input(delta.removed[change]) : NO_INPUT;
            int added = change < delta.addedCount ? Network.input(delta.added[change]) : NO_INPUT;
            kernel.update(network.hidden, anchors, ends[BLACK], removed, added, from, units);
            replace(removed, added, kernel);
            from = units;
        } while (++change < Math.max(delta.removedCount, delta.addedCount));
    }

    /** Returns the score for the side to move, given by its ordinal. */
    int score(int mover, InferenceKernel kernel) {
        int phase = network.shape.phase(ends[BLACK]);
        long output = (long) kernel.activate(units, 0, ends[WHITE], network.output[2 * phase + mover])
                + kernel.activate(units, ends[WHITE], ends[BLACK], network.output[2 * phase + 1 - mover]);
        return (int) (output * Evaluation.SCALE / (Network.OUTPUT_ONE << InferenceKernel.ONE_BITS))
                + (mover == WHITE ? psqtScore : -psqtScore)
                + network.tempo[phase];
    }

    private void replace(int removed, int added, InferenceKernel kernel) {
        psqtScore += network.psqt[added] - network.psqt[removed];
        int group = network.groups[added];
        boolean keepsSlot = group == network.groups[removed];
        if (!keepsSlot && removed != NO_INPUT) {
            free(slotOf(removed), network.groups[removed]);
        }
        if (added == NO_INPUT) {
            return;
        }
        int slot = keepsSlot ? slotOf(removed) : allocate(group);
        inputs[slot] = added;
        if (group != OFF_BOARD) {
            anchors[slot] = network.anchors[added];
            kernel.refresh(network.hidden, anchors[slot], inputs, ends[OFF_BOARD], units, slot);
        }
    }

    private int slotOf(int input) {
        int group = network.groups[input];
        int slot = group == WHITE ? 0 : ends[group - 1];
        while (inputs[slot] != input) {
            slot++;
        }
        return slot;
    }

    /** Fills a gap with the last slot of its group, and the gap that this leaves with the last of the next. */
    private void free(int slot, int firstGroup) {
        int gap = slot;
        for (int group = firstGroup; group <= OFF_BOARD; group++) {
            int last = --ends[group];
            move(last, gap, group);
            gap = last;
        }
    }

    /** Makes room at the end of a group, by moving the first slot of each later group behind its last. */
    private int allocate(int wanted) {
        for (int group = OFF_BOARD; group > wanted; group--) {
            move(ends[group - 1], ends[group]++, group);
        }
        return ends[wanted]++;
    }

    private void move(int from, int to, int group) {
        inputs[to] = inputs[from];
        if (group != OFF_BOARD) {
            anchors[to] = anchors[from];
            System.arraycopy(units, from * network.words, units, to * network.words, network.words);
        }
    }
}
