package org.crownhead.engine.eval;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.crownhead.game.Position;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Side;

/** Judges by the variant's piece values and by mobility, which needs no training. */
public final class Material implements Evaluation {
    /** What having all the moves is worth: less than any piece. */
    private static final int MOBILITY = Heuristics.UNIT * 3 / 4;

    private final Features features;
    private final int[] values;

    public Material(Features features) {
        this.features = features;
        this.values =
                IntStream.range(0, features.count()).map(features::material).toArray();
    }

    @Override
    public Evaluator follow(Position<?> position) {
        return new Follower(new FeatureTracker<>(features, position));
    }

    private int value(int feature) {
        return feature == Features.NONE ? 0 : values[feature];
    }

    private final class Follower implements Evaluator {
        private final FeatureTracker<?> tracker;
        /** For each ply, the mover's mobility when last known. The board can count only the side to move. */
        private int[] mobilities = new int[32];

        private int balance;

        Follower(FeatureTracker<?> tracker) {
            this.tracker = tracker;
            this.balance =
                    Arrays.stream(tracker.current()).map(Material.this::value).sum();
        }

        @Override
        public void made() {
            tracker.made();
            balance += lastGain();
            int ply = tracker.ply();
            if (ply == mobilities.length) {
                mobilities = Arrays.copyOf(mobilities, 2 * ply);
            }
            mobilities[ply] = ply < 2 ? 0 : mobilities[ply - 2];
        }

        @Override
        public void unmade() {
            balance -= lastGain();
            tracker.unmade();
        }

        @Override
        public int score(int mobility) {
            int ply = tracker.ply();
            mobilities[ply] = mobility;
            int theirs = ply == 0 || mobilities[ply - 1] == 0 ? mobility : mobilities[ply - 1];
            return (tracker.sideToMove() == Side.WHITE ? balance : -balance)
                    + MOBILITY * (mobility - theirs) / (mobility + theirs);
        }

        @Override
        public long outline() {
            return tracker.outline();
        }

        private int lastGain() {
            int gain = 0;
            for (int change = tracker.end(tracker.ply() - 1); change < tracker.end(tracker.ply()); change++) {
                gain += value(tracker.added(change)) - value(tracker.removed(change));
            }
            return gain;
        }
    }
}
