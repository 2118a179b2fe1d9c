package org.crownhead.engine.train;

import static org.crownhead.engine.eval.Weights.LANES;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Sight;
import org.crownhead.engine.eval.Weights;

/**
 * Splits weights into the numbers that are fitted. Self-play is short of data, so a weight is a sum: a part of its own,
 * and parts that it shares with its like. What one step teaches then carries over to the steps round it, and only steady
 * evidence keeps a difference between them alive.
 */
final class Sharing {
    private static final float SHARED_PACE = 0.5f;
    private static final float SHARED_DOUBT = 0.7f;

    private Sharing() {}

    /** Returns the numbers for each of {@link Weights#parts}. */
    static List<List<Parameter>> of(Sight sight) {
        return List.of(
                List.of(new Parameter(Weights.TEMPO + 1, weight -> weight, 1, 0)),
                table(sight.features()),
                rows(sight));
    }

    /** A piece's worth has evidence in every sample, and must be free to leave a wrong first guess. */
    private static List<Parameter> table(Features features) {
        return List.of(
                new Parameter(features.count(), feature -> feature, 1, 0.2f),
                new Parameter(features.count(), features::kind, 1, 0));
    }

    private static List<Parameter> rows(Sight sight) {
        int steps = sight.steps();
        int files = sight.files();
        int middleRank = steps / 2 / files;
        return List.of(
                regions(sight, step -> step, 1, 1),
                // The same two kinds anywhere: every such pair adds this part, so it must move slowly.
                regions(sight, step -> 0, 0.2f, 0),
                regions(sight, step -> step / files, SHARED_PACE, SHARED_DOUBT),
                regions(sight, step -> step % files, SHARED_PACE, SHARED_DOUBT),
                // At the same distance.
                regions(
                        sight,
                        step -> Math.max(Math.abs(step / files - middleRank), Math.abs(step % files - files / 2)),
                        SHARED_PACE,
                        SHARED_DOUBT),
                // In the same square of three by three.
                regions(sight, step -> step / files / 3 * files + step % files / 3, SHARED_PACE, SHARED_DOUBT));
    }

    /** Returns numbers that the steps of one region share, in each block of rows and in each lane. */
    private static Parameter regions(Sight sight, IntUnaryOperator region, float pace, float doubt) {
        int steps = sight.steps();
        int regions = IntStream.range(0, steps).map(region).max().orElseThrow() + 1;
        return new Parameter(
                sight.rows() * LANES,
                weight -> (weight / LANES / steps * regions + region.applyAsInt(weight / LANES % steps)) * LANES
                        + weight % LANES,
                pace,
                doubt);
    }
}
