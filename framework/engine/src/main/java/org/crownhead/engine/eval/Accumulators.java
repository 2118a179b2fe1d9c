package org.crownhead.engine.eval;

import java.util.Arrays;
import org.crownhead.spi.Side;

/** A network's hidden sums for each ply of a line, brought up to date only when a score is wanted. */
final class Accumulators implements Evaluator {
    private final Network network;
    private final FeatureTracker<?> tracker;
    private final int[] zeros;
    private int[][] sums = new int[0][];
    private int[] tableScores = new int[0];
    /** The last ply whose sums are those of the current line. */
    private int known;

    Accumulators(Network network, FeatureTracker<?> tracker) {
        this.network = network;
        this.tracker = tracker;
        this.zeros = new int[network.bias.length];
        grow();
        sums[0] = network.bias.clone();
        for (int feature : tracker.current()) {
            Lanes.exchange(sums[0], sums[0], network.rows[feature], zeros);
            tableScores[0] += network.table[feature];
        }
    }

    @Override
    public void made() {
        tracker.made();
    }

    @Override
    public void unmade() {
        tracker.unmade();
        known = Math.min(known, tracker.ply());
    }

    @Override
    public int score(int mobility) {
        while (known < tracker.ply()) {
            advance(++known);
        }
        Side mover = tracker.sideToMove();
        long hidden = Lanes.activate(sums[known], network.output[mover.ordinal()]);
        int table = mover == Side.WHITE ? tableScores[known] : -tableScores[known];
        return (int) (hidden * Evaluation.SCALE / (Network.ONE * Network.OUTPUT_ONE)) + table + network.tempo;
    }

    @Override
    public long outline() {
        return tracker.outline();
    }

    /** Pairs each feature added with one removed, so that a plain move takes a single pass over the sums. */
    private void advance(int ply) {
        if (ply == sums.length) {
            grow();
        }
        int[] from = sums[ply - 1];
        int table = tableScores[ply - 1];
        int end = tracker.end(ply);
        int adding = tracker.end(ply - 1);
        int removing = adding;
        do {
            int[] plus = zeros;
            int[] minus = zeros;
            if ((adding = nextAdded(adding, end)) < end) {
                plus = network.rows[tracker.added(adding)];
                table += network.table[tracker.added(adding++)];
            }
            if ((removing = nextRemoved(removing, end)) < end) {
                minus = network.rows[tracker.removed(removing)];
                table -= network.table[tracker.removed(removing++)];
            }
            Lanes.exchange(sums[ply], from, plus, minus);
            from = sums[ply];
        } while (nextAdded(adding, end) < end || nextRemoved(removing, end) < end);
        tableScores[ply] = table;
    }

    private int nextAdded(int change, int end) {
        while (change < end && tracker.added(change) == Features.NONE) {
            change++;
        }
        return change;
    }

    private int nextRemoved(int change, int end) {
        while (change < end && tracker.removed(change) == Features.NONE) {
            change++;
        }
        return change;
    }

    private void grow() {
        int old = sums.length;
        sums = Arrays.copyOf(sums, old + 16);
        tableScores = Arrays.copyOf(tableScores, sums.length);
        for (int ply = old; ply < sums.length; ply++) {
            sums[ply] = new int[zeros.length];
        }
    }
}
