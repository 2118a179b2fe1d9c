package org.crownhead.cli.train;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.arena.GameRunners;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.ProgressLine;
import org.crownhead.cli.options.Positive;
import org.crownhead.cluster.ClusterFolder;
import org.crownhead.cluster.ClusterSelfPlay;
import org.crownhead.engine.eval.Evaluations;
import org.crownhead.engine.eval.NetworkShape;
import org.crownhead.engine.eval.ShippedWeights;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.engine.train.LocalSelfPlay;
import org.crownhead.engine.train.SelfPlayRunner;
import org.crownhead.engine.train.Training;
import org.crownhead.game.Variant;
import org.crownhead.tablebase.store.TableStore;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code train}: learns a variant's evaluation by self-play. */
@Command(
        name = "train",
        description = "Learn an evaluation by self-play. Run it again to go on.",
        footer = {"", "Example: crownhead train russian --minutes 30 --out russian.weights"})
final class TrainCommand implements Callable<Integer> {
    private final Provider<Variants> variants;
    private final Console console;
    private final ClosingMatch closingMatch;
    private final GameRunners runners;
    private final TableStore tables;

    @Parameters(paramLabel = "VARIANT", description = "The game; `variants` lists them.")
    private String id;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "Where the weights go.")
    private Path out;

    @Option(names = "--minutes", paramLabel = "M", description = "How long to train; 10 by default.")
    private double minutes = 10;

    @Option(
            names = "--from",
            paramLabel = "SOURCE",
            description =
                    "Begin from material, a variant's own weights or a weights file. By default from FILE if it exists, else from this variant's.")
    private @Nullable String from;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            converter = Positive.Int.class,
            description = "Positions searched for each move of self-play; 400 by default.")
    private int nodes = 400;

    @Option(
            names = "--width",
            paramLabel = "N",
            description =
                    "The hidden units of each piece: a multiple of 16 up to 128. By default as many as the starting weights have, or 32.")
    private @Nullable Integer width;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Positive.Threads.class,
            description = "By default, one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--cluster", paramLabel = "DIR", description = "Have this cluster's workers do the self-play.")
    private @Nullable Path cluster;

    @Option(names = "--games", paramLabel = "N", description = "The games of the closing match: even, 100 by default.")
    private int games = 100;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the games' chance.")
    private long seed = ThreadLocalRandom.current().nextLong();

    @Spec
    private CommandSpec spec;

    @Inject
    TrainCommand(
            Provider<Variants> variants,
            Console console,
            ClosingMatch closingMatch,
            GameRunners runners,
            TableStore tables) {
        this.runners = runners;
        this.tables = tables;
        this.closingMatch = closingMatch;
        this.variants = variants;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        require(games >= 0 && games % 2 == 0, "--games must be even, or 0 for no closing match");
        Duration time = Minutes.toDuration(minutes, spec);
        require(
                width == null || new NetworkShape(width, 1).isValid(),
                "--width must be a multiple of " + NetworkShape.WIDTH_STEP + ", up to " + NetworkShape.MAX_WIDTH);
        Variant<?> variant = variants.get().get(id);
        Optional<WeightsFile> previous = previousWeights(variant);
        Training.Plan plan = new Training.Plan(
                out, time, threads, nodes, width == null ? OptionalInt.empty() : OptionalInt.of(width), seed);
        Optional<WeightsFile> replaced = previous.filter(file -> Files.exists(out));
        long positions = train(variant, startingWeights(variant, previous), plan);
        console.out().println("Wrote " + out + ", learned from " + positions + " positions.");
        console.out().println("They are kept in " + plan.checkpoint() + ", to go on from with " + plan.start() + ".");
        if (games > 0) {
            ClosingMatch.Result result = playClosingMatch(variant, previous);
            console.out()
                    .println(result.describe(
                            previous.isPresent() ? "the previous weights" : "piece values and mobility"));
            if (result.isLost()) {
                ClosingMatch.reportLoss(console, "new weights", "train", out, replaced);
            }
        }
        return ExitCode.OK;
    }

    /** Plays here, at the arena's default node limit. With no previous weights, the opponent counts material. */
    private ClosingMatch.Result playClosingMatch(Variant<?> variant, Optional<WeightsFile> previous)
            throws IOException, InterruptedException {
        Path old = Files.createTempFile("crownhead-", ".weights");
        try {
            // Without their fingerprint, since those that ship with a plugin may be of its earlier rules.
            previous.ifPresent(file -> file.withoutRules().write(old));
            MatchPlan match = MatchPlan.builder()
                    .variants(variant.info().id())
                    .players(
                            player("new", out.toAbsolutePath()),
                            player("old", previous.isPresent() ? old : Evaluations.MATERIAL))
                    .games(games)
                    .seed(seed)
                    .build();
            return closingMatch.play(match, Optional.empty(), threads);
        } finally {
            Files.deleteIfExists(old);
        }
    }

    private static String player(String name, Object evaluation) {
        return "alphabeta:name=" + name + ",eval=" + evaluation.toString().replace(",", "\\,");
    }

    private long train(Variant<?> variant, Optional<WeightsFile> start, Training.Plan plan)
            throws InterruptedException {
        try (ProgressLine line = new ProgressLine(console)) {
            if (cluster == null) {
                return train(variant, start, plan, new LocalSelfPlay(threads, Optional.of(tables)), line);
            }
            try (ClusterSelfPlay workers = new ClusterSelfPlay(
                    ClusterFolder.open(cluster, line::warn), variant, runners.notices(line::note, line::warn))) {
                return train(variant, start, plan, workers, line);
            }
        }
    }

    private static long train(
            Variant<?> variant,
            Optional<WeightsFile> start,
            Training.Plan plan,
            SelfPlayRunner runner,
            ProgressLine line)
            throws InterruptedException {
        long seconds = Math.max(1, plan.time().toSeconds());
        line.start("Training", 0, seconds);
        return Training.run(
                variant,
                start,
                plan,
                runner,
                (elapsed, positions) -> line.show(Math.min(seconds, elapsed.toSeconds()), positions + " positions"));
    }

    /** Returns the weights to be replaced. Refuses a FILE that holds anything but weights of these very rules. */
    private Optional<WeightsFile> previousWeights(Variant<?> variant) {
        if (!Files.exists(out)) {
            return ShippedWeights.of(variant);
        }
        WeightsFile file = WeightsFile.read(out);
        file.requireFits(variant, out.toString());
        return Optional.of(file);
    }

    private Optional<WeightsFile> startingWeights(Variant<?> variant, Optional<WeightsFile> previous) {
        return from == null ? previous : new WeightsOrigin(variants.get(), console.folder()).weightsFor(from, variant);
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), message);
        }
    }
}
