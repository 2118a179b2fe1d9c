package org.crownhead.cli.train;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.arena.GameRunners;
import org.crownhead.cli.command.GracefulShutdown;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.ProgressLine;
import org.crownhead.cli.options.JsonOption;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.player.Players;
import org.crownhead.spi.Keys;
import org.crownhead.tuning.Tuning;
import org.crownhead.tuning.TuningPlan;
import org.crownhead.tuning.TuningState;
import org.crownhead.tuning.TuningStateFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tune}: improves the search's numbers for a variant. */
@Command(
        name = "tune",
        description = "Tune the search's numbers by self-play. Run it again to go on.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"", "Example: crownhead tune russian --games 20000 --out russian.weights"})
final class TuneCommand implements Callable<Integer> {
    private static final Duration SHUTDOWN_TIMEOUT = Duration.ofSeconds(30);

    private final Provider<Variants> variants;
    private final Provider<Players> players;
    private final GameRunners runners;
    private final ClosingMatch closingMatch;
    private final Console console;

    @Parameters(paramLabel = "VARIANT", description = "The game; `variants` lists them.")
    private String id;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write the weights with the tuned numbers. If FILE exists, it is the player's default eval.")
    private @Nullable Path out;

    @Mixin
    private TuneOptions options;

    @Mixin
    private JsonOption json;

    @Inject
    TuneCommand(
            Provider<Variants> variants,
            Provider<Players> players,
            GameRunners runners,
            ClosingMatch closingMatch,
            Console console) {
        this.variants = variants;
        this.players = players;
        this.runners = runners;
        this.closingMatch = closingMatch;
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        TuningPlan typed = options.plan(variants.get(), id);
        Optional<Path> file = Optional.ofNullable(out);
        Optional<TuningStateFile> stateFile = file.map(weights -> new TuningStateFile(weights, typed));
        Optional<Path> existing = file.filter(Files::exists);
        existing.ifPresent(path -> WeightsFile.read(path).requireFits(typed.variant(), path.toString()));
        TuningPlan plan = existing.map(typed::withDefaultWeights).orElse(typed);
        players.get().create(plan.player(), plan.variant()).close();
        // Fails now, and not after hours, if there will be nothing to write.
        file.ifPresent(path -> plan.weightsWith(Map.of()));
        TuningState start =
                stateFile.flatMap(TuningStateFile::read).orElseGet(() -> TuningState.initial(plan, options.seed()));
        Optional<TuningState> end = tune(plan, start, state -> stateFile.ifPresent(kept -> kept.write(state)));
        if (end.isPresent()) {
            conclude(plan, end.get());
            stateFile.ifPresent(TuningStateFile::delete);
        }
        return ExitCode.OK;
    }

    /** Returns the last state, or else reports that the user has stopped it. */
    private Optional<TuningState> tune(TuningPlan plan, TuningState start, Consumer<TuningState> save)
            throws InterruptedException {
        save.accept(start);
        if (start.pairs() > 0) {
            console.err().println("Going on after " + start.games() + " games, with seed " + start.seed());
        }
        try (ProgressLine line = new ProgressLine(console)) {
            Tuning tuning = new Tuning(plan, start, new TuningProgress(line, plan.length(), start, save));
            GameRunner runner =
                    runners.open(options.cluster(), options.concurrency(), runners.notices(line::note, line::warn));
            GracefulShutdown shutdown = GracefulShutdown.install(tuning::cancel, SHUTDOWN_TIMEOUT);
            try {
                TuningState state = tuning.run(runner);
                save.accept(state);
                if (!tuning.isCancelled()) {
                    return Optional.of(state);
                }
                line.note(out == null ? "Stopped; only with --out can a tuning go on" : "The same command goes on");
                TuneReport report = TuneReport.of(plan, state, false, Optional.empty());
                if (json.isSet()) {
                    json.print(report);
                } else {
                    report.print(console.out());
                }
                return Optional.empty();
            } finally {
                shutdown.finish();
            }
        }
    }

    private void conclude(TuningPlan plan, TuningState state) throws InterruptedException {
        if (!json.isSet()) {
            TuneReport.of(plan, state, true, Optional.empty()).print(console.out());
        }
        // The match comes first, since a cluster's workers know the weights by the hash of the file as it was.
        Optional<ClosingMatch.Result> result = playClosingMatch(plan, state);
        if (json.isSet()) {
            json.print(TuneReport.of(plan, state, true, result));
        } else {
            result.ifPresent(match -> console.out().println(match.describe("the starting numbers")));
        }
        Path file = out;
        if (file != null) {
            WeightsFile tuned = plan.weightsWith(state.tuned());
            if (result.filter(ClosingMatch.Result::isLost).isPresent()) {
                Optional<WeightsFile> replaced =
                        Optional.of(file).filter(Files::exists).map(WeightsFile::read);
                ClosingMatch.reportLoss(console, "tuned numbers", "tune", file, replaced);
            }
            tuned.write(file);
            console.err().println("Wrote " + file);
        }
    }

    private Optional<ClosingMatch.Result> playClosingMatch(TuningPlan plan, TuningState state)
            throws InterruptedException {
        int games = options.closingGames(state.pairs());
        if (games == 0) {
            return Optional.empty();
        }
        MatchPlan match = MatchPlan.builder()
                .variants(plan.variant().info().id())
                .players(plan.contestant("tuned", state.tuned()), plan.contestant("start", state.start()))
                .conditions(plan.conditions())
                .games(games)
                // Other openings than those that it was tuned on.
                .seed(Keys.mix(~state.seed()))
                .build();
        return Optional.of(closingMatch.play(match, options.cluster(), options.concurrency()));
    }
}
