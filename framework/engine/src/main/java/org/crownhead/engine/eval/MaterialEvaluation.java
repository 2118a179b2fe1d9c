package org.crownhead.engine.eval;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.crownhead.game.Position;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Side;

/** Evaluates by the variant's values of pieces and squares, and by mobility, which needs no training. */
final class MaterialEvaluation implements Evaluation {
    /** The largest mobility bonus, which is less than any piece. */
    private static final int MOBILITY = Heuristics.UNIT * 3 / 4;

    private final Features features;
    private final int[] values;

    MaterialEvaluation(Features features) {
        this.features = features;
        this.values = IntStream.range(0, features.count()).map(features::value).toArray();
    }

    @Override
    public Evaluator newEvaluator(Position<?> position) {
        return new MaterialEvaluator(new FeatureTracker<>(features, position));
    }

    private final class MaterialEvaluator implements Evaluator {
        private final FeatureTracker<?> tracker;
        /** For each ply, the mover's mobility when last known. The board can count only the side to move. */
        private int[] mobilities = new int[32];
        /** For each level of the tracker, White's lead in material. */
        private int[] balances = new int[mobilities.length + 1];
        /** The last level whose balance is up to date. */
        private int computed;

        MaterialEvaluator(FeatureTracker<?> tracker) {
            this.tracker = tracker;
        }

        @Override
        public void onMake() {
            tracker.onMake();
            int ply = tracker.ply();
            if (ply == mobilities.length) {
                mobilities = Arrays.copyOf(mobilities, 2 * ply);
                balances = Arrays.copyOf(balances, 2 * ply + 1);
            }
            mobilities[ply] = ply < 2 ? 0 : mobilities[ply - 2];
        }

        @Override
        public void onUnmake() {
            tracker.onUnmake();
            computed = Math.min(computed, tracker.level());
        }

        @Override
        public boolean usesMobility() {
            return true;
        }

        @Override
        public int score(int mobility) {
            for (int level = tracker.update(); computed < level; computed++) {
                FeatureDelta delta = tracker.delta(computed + 1);
                balances[computed + 1] = balances[computed]
                        + sum(delta.added, delta.addedCount)
                        - sum(delta.removed, delta.removedCount);
            }
            int ply = tracker.ply();
            mobilities[ply] = mobility;
            int theirs = ply == 0 || mobilities[ply - 1] == 0 ? mobility : mobilities[ply - 1];
            return (tracker.sideToMove() == Side.WHITE ? balances[computed] : -balances[computed])
                    + MOBILITY * (mobility - theirs) / (mobility + theirs);
        }

        @Override
        public long correctionKeys() {
            return tracker.correctionKeys();
        }

        private int sum(int[] changed, int count) {
            int sum = 0;
            for (int i = 0; i < count; i++) {
                sum += values[changed[i]];
            }
            return sum;
        }
    }
}
