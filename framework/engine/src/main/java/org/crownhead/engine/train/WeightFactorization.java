package org.crownhead.engine.train;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.PairFeatureIndex;
import org.crownhead.engine.eval.Weights;
import org.crownhead.engine.train.FactorizedWeights.Term;

/**
 * Weight factorization. Self-play yields little data, so each weight is the sum of its own parameter and of parameters
 * shared with similar weights. What one displacement or phase learns then generalizes to its neighbours, and weight
 * decay removes the differences that the data does not support.
 */
final class WeightFactorization {
    private static final float SHARED_RATE_SCALE = 0.5f;
    private static final float SHARED_DECAY_SCALE = 0.7f;
    private static final float PHASE_DECAY_SCALE = 0.1f;

    private WeightFactorization() {}

    /** Returns the parameters for each of {@link Weights#parts}. */
    static List<FactorizedWeights> of(PairFeatureIndex pairs, Weights start) {
        int width = start.shape().width();
        return List.of(
                new FactorizedWeights(start.output(), width, byPhase(2)),
                new FactorizedWeights(start.tempo(), 1, byPhase(1)),
                new FactorizedWeights(start.psqt(), 1, psqt(pairs.features())),
                new FactorizedWeights(start.hidden(), width, hidden(pairs)));
    }

    private static List<Term> byPhase(int rowsPerPhase) {
        return List.of(
                new Term(row -> row % rowsPerPhase, 1, 0), new Term(row -> row, SHARED_RATE_SCALE, PHASE_DECAY_SCALE));
    }

    /** Piece values have no weight decay: every sample informs them, and their initial values may be wrong. */
    private static List<Term> psqt(Features features) {
        return List.of(new Term(feature -> feature, 1, 0.2f), new Term(features::kind, 1, 0));
    }

    private static List<Term> hidden(PairFeatureIndex pairs) {
        int displacements = pairs.displacements();
        int files = pairs.files();
        int middleRank = displacements / 2 / files;
        return List.of(
                regions(pairs, displacement -> displacement, 1, 1),
                // The same two kinds at any displacement: every such pair adds this term, so it must learn slowly.
                regions(pairs, displacement -> 0, 0.2f, 0),
                regions(pairs, displacement -> displacement / files, SHARED_RATE_SCALE, SHARED_DECAY_SCALE),
                regions(pairs, displacement -> displacement % files, SHARED_RATE_SCALE, SHARED_DECAY_SCALE),
                // At the same distance.
                regions(
                        pairs,
                        displacement -> Math.max(
                                Math.abs(displacement / files - middleRank),
                                Math.abs(displacement % files - files / 2)),
                        SHARED_RATE_SCALE,
                        SHARED_DECAY_SCALE),
                // In the same square of three by three.
                regions(
                        pairs,
                        displacement -> displacement / files / 3 * files + displacement % files / 3,
                        SHARED_RATE_SCALE,
                        SHARED_DECAY_SCALE));
    }

    /** Returns parameters shared by the displacements of one region, for each pair of kinds. */
    private static Term regions(PairFeatureIndex pairs, IntUnaryOperator region, float rateScale, float decayScale) {
        int displacements = pairs.displacements();
        int regions = IntStream.range(0, displacements).map(region).max().orElseThrow() + 1;
        return new Term(
                pair -> pair / displacements * regions + region.applyAsInt(pair % displacements),
                rateScale,
                decayScale);
    }
}
