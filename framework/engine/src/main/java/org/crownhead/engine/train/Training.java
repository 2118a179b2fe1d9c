package org.crownhead.engine.train;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.NetworkShape;
import org.crownhead.engine.eval.PairFeatureIndex;
import org.crownhead.engine.eval.Weights;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.game.Variant;
import org.crownhead.provenance.Fingerprint;
import org.crownhead.text.BadInputException;

/**
 * One training run. Each generation plays self-play games with the latest network, fits the next to the newer samples,
 * and saves it. Generations grow with the data, so fitting takes a constant fraction of the time.
 */
public final class Training {
    private static final int MIN_GENERATION = 15_000;
    private static final double GROWTH = 0.25;
    /** The newest fraction of the samples, which is fitted: the oldest were labelled by much weaker networks. */
    private static final double WINDOW = 0.8;
    /** How often a generation draws each of those samples, on average. */
    private static final int EPOCHS = 3;
    /** A sample's size on the heap, besides two bytes for each feature. */
    private static final int SAMPLE_BYTES = 56;

    /** An upper estimate of a hidden weight's copies and its optimizer's state, besides gradients. */
    private static final int WEIGHT_BYTES = 75;

    private static final int DEFAULT_WIDTH = 32;

    private final PairFeatureIndex pairs;
    private final Variant<?> variant;
    private final Plan plan;
    private final SelfPlayRunner runner;
    private final Listener listener;
    private final SplittableRandom random;
    private final List<TrainingSample> samples = new ArrayList<>();
    private final long startTime = System.nanoTime();
    /** What the samples may still take of their half of the heap. */
    private long freeBytes = Runtime.getRuntime().maxMemory() / 2;
    /** The positions that have been played for the checkpoint. */
    private long positions;
    /** The positions that the starting weights have learned from and the checkpoint does not hold. */
    private long inherited;

    /**
     * The settings of a run.
     *
     * @param out where the weights go after each generation
     * @param time how long to take
     * @param nodes how many positions each move of self-play searches
     * @param width the hidden units of each piece; by default, those of the starting weights
     */
    public record Plan(Path out, Duration time, int threads, int nodes, OptionalInt width, long seed) {
        /** Returns the file of samples, from which a later run with the same {@code out} resumes. */
        public Path checkpoint() {
            return out.resolveSibling(out.getFileName() + ".checkpoint");
        }

        /** Returns the file of the weights with which those samples began. */
        public Path start() {
            return out.resolveSibling(out.getFileName() + ".start");
        }
    }

    /** Receives a run's progress. */
    @FunctionalInterface
    public interface Listener {
        /** Called by one thread at a time. The count of positions includes earlier runs. */
        void progress(Duration elapsed, long positions);
    }

    private Training(PairFeatureIndex pairs, Plan plan, SelfPlayRunner runner, Listener listener) {
        this.pairs = pairs;
        this.variant = pairs.features().variant();
        this.plan = plan;
        this.runner = runner;
        this.listener = listener;
        this.random = new SplittableRandom(plan.seed());
    }

    /**
     * Trains a network, and returns the number of positions in its checkpoint.
     *
     * @param from the starting weights, which may be another variant's; if empty, the variant's piece values
     */
    public static long run(
            Variant<?> variant, Optional<WeightsFile> from, Plan plan, SelfPlayRunner runner, Listener listener)
            throws InterruptedException {
        PairFeatureIndex pairs = new PairFeatureIndex(new Features(variant));
        NetworkShape shape = NetworkShape.of(width(pairs, from, plan), variant.layout());
        requireRoom(pairs, shape.width(), plan.threads());
        return new Training(pairs, plan, runner, listener).run(from, shape);
    }

    private static int width(PairFeatureIndex pairs, Optional<WeightsFile> from, Plan plan) {
        int least = from.map(file -> file.weights().shape().width()).orElse(NetworkShape.WIDTH_STEP);
        int usual = from.isPresent() ? least : Math.max(least, Math.min(DEFAULT_WIDTH, Weights.maxWidth(pairs.size())));
        int width = plan.width().orElse(usual);
        if (width < least) {
            throw new BadInputException("cannot train at a width of " + width + ": the starting weights have " + least
                    + " hidden units, and can only be widened; start --from material instead");
        }
        return width;
    }

    private static void requireRoom(PairFeatureIndex pairs, int width, int threads) {
        int count = pairs.features().count();
        if (count > Character.MAX_VALUE) {
            throw new BadInputException(
                    "cannot train: " + count + " pieces on squares, past the limit of " + (int) Character.MAX_VALUE);
        }
        long weights = (long) Weights.requireWithinLimit(pairs.size(), width) * width;
        long megabytes = (weights * (WEIGHT_BYTES + (long) threads * Float.BYTES)) >> 20;
        long heap = Runtime.getRuntime().maxMemory() >> 20;
        if (megabytes > heap) {
            throw new BadInputException(
                    "cannot train: this board and its kinds of piece need " + megabytes + " MB, and Java may use "
                            + heap + "; allow more, as with CROWNHEAD_OPTS=-Xmx" + 2 * megabytes + "m");
        }
    }

    private long run(Optional<WeightsFile> from, NetworkShape shape) throws InterruptedException {
        Map<String, Integer> searchSettings =
                from.map(WeightsFile::searchSettings).orElse(Map.of());
        Optional<Fingerprint> rules = Optional.of(Fingerprint.of(variant));
        Function<Weights, WeightsFile> toFile =
                weights -> new WeightsFile(variant.info().id(), weights, inherited + positions, rules, searchSettings);
        try (TrainingThreads workers = new TrainingThreads(plan.threads());
                TrainingCheckpoint checkpoint =
                        TrainingCheckpoint.open(plan.checkpoint(), pairs.features(), this::addSample)) {
            inherited = from.filter(file ->
                            file.isFor(variant) && file.weights().shape().width() == shape.width())
                    .map(file -> Math.max(0, file.positions() - positions))
                    .orElse(0L);
            Weights start = start(from, shape);
            Fitter fitter = new Fitter(pairs, start, workers);
            long loaded = elapsed();
            Weights weights = fit(fitter).orElse(start);
            long fitting = elapsed() - loaded;
            do {
                play(toFile.apply(weights), checkpoint, plan.time().toNanos() - fitting);
                long before = elapsed();
                weights = fit(fitter).orElse(weights);
                toFile.apply(weights).write(plan.out());
                fitting = elapsed() - before;
            } while (elapsed() + 2 * fitting < plan.time().toNanos());
        }
        return positions;
    }

    /** Returns the weights to fit from, and keeps them for a later run. */
    private Weights start(Optional<WeightsFile> from, NetworkShape shape) {
        StartFile kept = new StartFile(plan);
        Weights start = from.map(file -> InitialWeights.grow(pairs, kept.orElse(file, positions), shape, plan.seed()))
                .orElseGet(() -> InitialWeights.of(pairs, shape, plan.seed()));
        kept.write(new WeightsFile(variant.info().id(), start, inherited));
        return start;
    }

    private Optional<Weights> fit(Fitter fitter) {
        List<TrainingSample> window = samples.subList((int) (samples.size() * (1 - WINDOW)), samples.size());
        double newDataFraction = (double) positions / (inherited + positions);
        return window.isEmpty()
                ? Optional.empty()
                : Optional.of(fitter.fit(window, (long) EPOCHS * window.size(), newDataFraction, random));
    }

    /** Plays one generation's games: at least one, and none begun after the deadline. */
    private void play(WeightsFile weights, TrainingCheckpoint checkpoint, long deadline) throws InterruptedException {
        long wanted = positions + (long) Math.max(MIN_GENERATION, GROWTH * (inherited + samples.size()));
        // Mixed with the count, so that a resumed run with the same seed plays new games.
        runner.play(
                new SelfPlayRunner.Generation(variant, weights, plan.nodes(), random.nextLong() + positions),
                game -> collect(game, checkpoint) < wanted && elapsed() < deadline);
    }

    private synchronized long collect(List<TrainingSample> game, TrainingCheckpoint checkpoint) {
        checkpoint.append(game);
        game.forEach(this::addSample);
        listener.progress(Duration.ofNanos(elapsed()), positions);
        return positions;
    }

    private void addSample(TrainingSample sample) {
        if (freeBytes < 0) {
            List<TrainingSample> oldest = samples.subList(0, samples.size() / 8);
            freeBytes += oldest.stream().mapToLong(Training::bytes).sum();
            oldest.clear();
        }
        samples.add(sample);
        freeBytes -= bytes(sample);
        positions++;
    }

    private static long bytes(TrainingSample sample) {
        return SAMPLE_BYTES + (long) Character.BYTES * sample.features.length;
    }

    private long elapsed() {
        return System.nanoTime() - startTime;
    }
}
