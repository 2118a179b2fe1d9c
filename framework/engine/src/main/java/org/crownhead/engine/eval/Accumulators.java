package org.crownhead.engine.eval;

import java.util.Arrays;

/** A network's sums for each ply of a line, brought up to date only when a score is wanted. */
final class Accumulators implements Evaluator {
    private final Network network;
    private final FeatureTracker<?> tracker;
    private final int[] lanes;
    private Scene[] scenes;
    /** The last ply whose sums are those of the current line. */
    private int known;

    Accumulators(Network network, FeatureTracker<?> tracker) {
        this.network = network;
        this.tracker = tracker;
        this.lanes = new int[network.evenOutput[0].length];
        this.scenes = new Scene[] {new Scene(network)};
        for (int feature : tracker.current()) {
            scenes[0].exchange(Features.NONE, feature);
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
        return scenes[known].score(tracker.sideToMove().ordinal(), lanes);
    }

    @Override
    public long outline() {
        return tracker.outline();
    }

    /** Pairs each feature added with one removed, so that a plain move takes a single pass over the sums. */
    private void advance(int ply) {
        if (ply == scenes.length) {
            scenes = Arrays.copyOf(scenes, ply + 1);
            scenes[ply] = new Scene(network);
        }
        scenes[ply].copy(scenes[ply - 1]);
        int end = tracker.end(ply);
        int adding = nextAdded(tracker.end(ply - 1), end);
        int removing = nextRemoved(tracker.end(ply - 1), end);
        while (adding < end || removing < end) {
            scenes[ply].exchange(
                    removing < end ? tracker.removed(removing) : Features.NONE,
                    adding < end ? tracker.added(adding) : Features.NONE);
            adding = nextAdded(adding + 1, end);
            removing = nextRemoved(removing + 1, end);
        }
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
}
