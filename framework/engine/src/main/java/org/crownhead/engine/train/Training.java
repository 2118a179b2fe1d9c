package org.crownhead.engine.train;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Network;
import org.crownhead.engine.eval.Sight;
import org.crownhead.engine.eval.Weights;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.text.BadInputException;

/**
 * One training run. Each generation plays games with the newest network, fits the next network to the newer samples,
 * and saves it. Generations grow with the data, so fitting keeps the same share of the time throughout.
 */
public final class Training {
    private static final int SMALLEST_GENERATION = 15_000;
    private static final double GROWTH = 0.25;
    /** The share of the samples, the newest, that is fitted: the oldest were labelled by much weaker networks. */
    private static final double WINDOW = 0.8;
    /** How often a generation draws each of those samples, on average. */
    private static final int PASSES = 3;
    /** A generous guess at what a sample takes on the heap, beside two bytes for each square. */
    private static final int SAMPLE_BYTES = 100;

    private final Sight sight;
    private final Features features;
    private final Plan plan;
    private final Listener listener;
    private final SplittableRandom random;
    private final List<Sample> samples = new ArrayList<>();
    private final int mostSamples;
    private final long began = System.nanoTime();
    /** The positions that have been played for the checkpoint. */
    private long positions;
    /** The positions that the starting weights have learned from and the checkpoint does not hold. */
    private long inherited;

    /**
     * What to do.
     *
     * @param out where the weights go after each generation
     * @param time how long to take
     * @param nodes how many positions each move of self-play searches
     */
    public record Plan(Path out, Duration time, int threads, int nodes, long seed) {
        /** Returns where the samples are kept, from which a later run with the same {@code out} goes on. */
        public Path checkpoint() {
            return out.resolveSibling(out.getFileName() + ".checkpoint");
        }
    }

    /** Follows a run. */
    @FunctionalInterface
    public interface Listener {
        /** Is told of progress, from one thread at a time: the positions count those of earlier runs too. */
        void progress(Duration elapsed, long positions);
    }

    private Training(Sight sight, Plan plan, Listener listener) {
        this.sight = sight;
        this.features = sight.features();
        this.plan = plan;
        this.listener = listener;
        this.random = new SplittableRandom(plan.seed());
        int bytes = SAMPLE_BYTES + 2 * features.variant().layout().squares();
        this.mostSamples =
                (int) Math.min(Integer.MAX_VALUE / 2, Runtime.getRuntime().maxMemory() / 2 / bytes);
    }

    /**
     * Trains from some weights, which may be another variant's, and returns the number of positions that have been
     * played for {@code plan.out()}.
     */
    public static long run(Sight sight, WeightsFile start, Plan plan, Listener listener) {
        int count = sight.features().count();
        if (count > Character.MAX_VALUE) {
            throw new BadInputException(
                    "cannot train: " + count + " pieces on squares, past the limit of " + (int) Character.MAX_VALUE);
        }
        return new Training(sight, plan, listener).run(start);
    }

    private long run(WeightsFile from) {
        String id = features.variant().info().id();
        Weights start = from.weights().copyFor(sight);
        try (Workers workers = new Workers(plan.threads());
                Checkpoint checkpoint = Checkpoint.open(plan.checkpoint(), features, this::remember)) {
            inherited = from.variant().equals(id) ? Math.max(0, from.positions() - positions) : 0;
            Fitter fitter = new Fitter(sight, start, workers);
            long loaded = elapsed();
            Weights weights = fit(fitter).orElse(start);
            long fitting = elapsed() - loaded;
            do {
                play(
                        new Network(sight, weights),
                        workers,
                        checkpoint,
                        plan.time().toNanos() - fitting);
                long before = elapsed();
                weights = fit(fitter).orElse(weights);
                new WeightsFile(id, weights, inherited + positions).write(plan.out());
                fitting = elapsed() - before;
            } while (elapsed() + 2 * fitting < plan.time().toNanos());
        }
        return positions;
    }

    private Optional<Weights> fit(Fitter fitter) {
        List<Sample> window = samples.subList((int) (samples.size() * (1 - WINDOW)), samples.size());
        double novelty = (double) positions / (inherited + positions);
        return window.isEmpty()
                ? Optional.empty()
                : Optional.of(fitter.fit(window, (long) PASSES * window.size(), novelty, random));
    }

    /** Plays one generation's games: at least one, and none begun after the deadline. */
    private void play(Network network, Workers workers, Checkpoint checkpoint, long deadline) {
        long wanted = positions + (long) Math.max(SMALLEST_GENERATION, GROWTH * (inherited + samples.size()));
        // Mixed with the count, so that a run that goes on with the same seed plays other games.
        SplittableRandom chance = new SplittableRandom(random.nextLong() + positions);
        List<SelfPlay> players = Stream.generate(() -> new SelfPlay(features, network, plan.nodes(), chance.split()))
                .limit(workers.count())
                .toList();
        workers.run(worker -> {
            long count;
            do {
                count = collect(players.get(worker).playGame(), checkpoint);
            } while (count < wanted && elapsed() < deadline);
        });
    }

    private synchronized long collect(List<Sample> game, Checkpoint checkpoint) {
        checkpoint.append(game);
        game.forEach(this::remember);
        listener.progress(Duration.ofNanos(elapsed()), positions);
        return positions;
    }

    private void remember(Sample sample) {
        if (samples.size() == mostSamples) {
            samples.subList(0, mostSamples / 8).clear();
        }
        samples.add(sample);
        positions++;
    }

    private long elapsed() {
        return System.nanoTime() - began;
    }
}
