package org.crownhead.engine.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Weights;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;

/**
 * Fits a network to samples, by gradient descent from the weights that it is given.
 *
 * <p>Self-play is short of data, so an input's row is fitted as a sum: a part of its own, and parts that it shares with
 * the same piece anywhere, on its rank, on its file and on the squares round it. What one square teaches then carries
 * over to its like, and only steady evidence keeps a difference between them alive.
 */
final class Fitter {
    private static final int BATCH = 1024;
    private static final float RATE = 1.5e-3f;
    /** Weight decay is this over the root of the number of samples: with less, the network learns games by heart. */
    private static final float DECAY = 12_000;

    private static final float MOST_DECAY = 30;
    private static final float SHARED_DOUBT = 0.2f;

    private enum Region {
        BOARD,
        RANK,
        FILE,
        /** Two squares by two. */
        BLOCK,
        /** The same, one square further up and along, so that no two neighbours are always kept apart. */
        SHIFTED_BLOCK
    }

    /** A piece anywhere in a region, which a file and a rank tell from the others of its kind. */
    private record Group(int piece, Region region, int file, int rank) {
        /** A piece's worth has evidence in every sample, and must be free to leave a wrong first guess. */
        float doubt() {
            return region == Region.BOARD ? 0 : SHARED_DOUBT;
        }
    }

    private final Workers workers;
    private final Weights start;
    private final Weights weights;
    private final List<Parameter> parameters = new ArrayList<>();
    /** For each row of the weights, the parameters that are added to where it started. */
    private final List<List<Parameter>> parts = new ArrayList<>();

    private final List<Gradient> gradients;
    private int steps;

    Fitter(Features features, Weights start, Workers workers) {
        this.workers = workers;
        this.start = start;
        this.weights = start.withInputs(start.inputs());
        this.gradients = Stream.generate(() -> new Gradient(features, start.hidden()))
                .limit(workers.count())
                .toList();
        Map<Group, Parameter> shared = new HashMap<>();
        for (int row = 0; row < start.rows().length; row++) {
            List<Parameter> sum = new ArrayList<>(List.of(parameter(row < start.inputs() ? 1 : 0)));
            for (Group group : groups(features, row)) {
                sum.add(shared.computeIfAbsent(group, key -> parameter(key.doubt())));
            }
            parts.add(sum);
        }
    }

    /** Learns from a number of samples drawn at random, with a rate that falls to nothing, and returns the weights. */
    Weights fit(List<Sample> samples, long draws, SplittableRandom random) {
        int batches = (int) Math.max(1, draws / BATCH);
        float decay = (float) Math.min(MOST_DECAY, DECAY / Math.sqrt(samples.size()));
        List<SplittableRandom> randoms =
                Stream.generate(random::split).limit(workers.count()).toList();
        for (int batch = 0; batch < batches; batch++) {
            workers.run(worker -> {
                for (int i = worker; i < BATCH; i += workers.count()) {
                    gradients.get(worker).add(samples.get(randoms.get(worker).nextInt(samples.size())), weights);
                }
            });
            step(RATE * (1 - (float) batch / batches) * Parameter.warmUp(++steps), decay);
        }
        return weights.withInputs(weights.inputs());
    }

    private void step(float rate, float decay) {
        for (int row = 0; row < parts.size(); row++) {
            for (Gradient gradient : gradients) {
                for (Parameter part : parts.get(row)) {
                    Gradient.add(part.slopes, gradient.slopes.rows()[row]);
                }
                Arrays.fill(gradient.slopes.rows()[row], 0);
            }
        }
        parameters.forEach(parameter -> parameter.step(rate, decay));
        for (int row = 0; row < parts.size(); row++) {
            float[] sum = weights.rows()[row];
            System.arraycopy(start.rows()[row], 0, sum, 0, sum.length);
            for (Parameter part : parts.get(row)) {
                Gradient.add(sum, part.values);
            }
            for (int i = 0; i < sum.length; i++) {
                sum[i] = Math.min(Math.max(sum[i], -Weights.LIMIT), Weights.LIMIT);
            }
        }
    }

    private Parameter parameter(float doubt) {
        Parameter parameter = new Parameter(start.hidden() + 1, doubt);
        parameters.add(parameter);
        return parameter;
    }

    private static List<Group> groups(Features features, int row) {
        int feature = row % features.count();
        if (row >= features.inputs() || features.piece(feature) == Board.EMPTY) {
            return List.of();
        }
        Layout layout = features.variant().layout();
        int piece = features.piece(feature)
                + row / features.count() * layout.pieces().size();
        int rank = layout.rank(features.square(feature));
        int file = layout.file(features.square(feature));
        return List.of(
                new Group(piece, Region.BOARD, 0, 0),
                new Group(piece, Region.RANK, 0, rank),
                new Group(piece, Region.FILE, file, 0),
                new Group(piece, Region.BLOCK, file / 2, rank / 2),
                new Group(piece, Region.SHIFTED_BLOCK, (file + 1) / 2, (rank + 1) / 2));
    }
}
