package org.crownhead.cli.files;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.crownhead.cli.command.GracefulShutdown;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.ProgressLine;
import org.crownhead.cli.console.WeightsNotice;
import org.crownhead.cli.options.GameFileOptions;
import org.crownhead.cli.options.JsonOption;
import org.crownhead.cli.options.LimitOptions;
import org.crownhead.cli.options.Positive;
import org.crownhead.game.Variant;
import org.crownhead.play.Pairing;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerSpec;
import org.crownhead.player.Players;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.study.GameStudy;
import org.crownhead.study.StudyPool;
import org.crownhead.study.review.Analyst;
import org.crownhead.study.review.ReviewJson;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code review}: finds the mistakes of a file's games, and the puzzles that follow from them. */
@Command(
        name = "review",
        description = {
            "Mark the inaccuracies, mistakes and blunders of games, and make puzzles of them.",
            "The limits are those of the first search of each position, " + Analyst.USUAL_MILLIS + " ms by default."
        },
        footer = {"", "Example: crownhead review games.pgn --out reviewed.pgn --puzzles puzzles.pgn"})
final class ReviewCommand implements Callable<Integer> {
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(20);
    private static final int PROGRESS_MILLIS = 100;

    private final Provider<Players> players;
    private final Console console;

    @Parameters(paramLabel = "FILE", description = "A file of games; - is standard input.")
    private String file;

    @Option(
            names = "--game",
            paramLabel = "N",
            converter = Positive.Int.class,
            description = "Review only the file's Nth game.")
    private @Nullable Integer only;

    @Option(names = "--player", paramLabel = "P", description = "Who judges; alphabeta by default.")
    private String playerSpec = "alphabeta";

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Positive.Threads.class,
            description = "Review so many games at once; by default, one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private ReviewFiles output;

    @Mixin
    private LimitOptions limits;

    @Mixin
    private GameFileOptions input;

    @Mixin
    private JsonOption json;

    @Inject
    ReviewCommand(Provider<Players> players, Console console) {
        this.players = players;
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        PlayerSpec spec = PlayerSpec.parse(playerSpec);
        ReadOptions options = input.options();
        GameCounter counter = new GameCounter(console);
        List<ReadGame> games = read(options);
        games.forEach(counter::add);
        List<ReadGame> good =
                games.stream().filter(game -> game.error().isEmpty()).toList();
        if (good.isEmpty()) {
            return ExitCode.SOFTWARE;
        }
        try (StudyPool pool = newPool(spec, good)) {
            GracefulShutdown shutdown = GracefulShutdown.install(pool::stop, STOP_TIMEOUT);
            try {
                Map<Long, GameStudy> studies = study(pool, good);
                output.write(games, studies, options.letters());
                return studies.size() == games.size() ? ExitCode.OK : ExitCode.SOFTWARE;
            } finally {
                shutdown.finish();
            }
        }
    }

    private List<ReadGame> read(ReadOptions options) {
        try (GameReader reader = input.open(file, options)) {
            List<ReadGame> games = only == null
                    ? reader.stream().toList()
                    : reader.stream().skip(only - 1).limit(1).toList();
            if (games.isEmpty()) {
                throw new BadInputException(reader.name() + " has no game" + (only == null ? "" : " " + only));
            }
            output.check(games, path -> input.isSameFile(file, path), whatWouldBeLost(reader));
            return games;
        }
    }

    /** Returns why the reviewed games must not replace the file, if there is a reason. */
    private Optional<String> whatWouldBeLost(GameReader reader) {
        if (only != null) {
            return Optional.of("its other games would be lost");
        }
        return reader.assumedEncoding().map(encoding -> "that it is in " + encoding + " is a guess");
    }

    /** Creates a player at once, so that a wrong one is refused once rather than for each game. */
    private StudyPool newPool(PlayerSpec spec, List<ReadGame> games) {
        Players catalog = players.get();
        Function<Variant<?>, Player> create = variant -> catalog.create(Pairing.withTables(spec), variant);
        List<Variant<?>> variants = games.stream()
                .<Variant<?>>flatMap(game -> game.variant().stream())
                .distinct()
                .toList();
        try (Player first = create.apply(variants.get(0))) {
            WeightsNotice.print(console, variants, List.of(spec));
            return new StudyPool(
                    create,
                    spec.limits().over(limits.limits()).orElse(Analyst.USUAL_LIMITS),
                    spec.seed().orElseGet(limits::seed),
                    output.wantsPuzzles(),
                    Math.min(threads, first.maxInstances()));
        }
    }

    /** Prints each game's review in the file's order, and returns those that were finished, by their numbers. */
    private Map<Long, GameStudy> study(StudyPool pool, List<ReadGame> games) throws InterruptedException {
        List<Future<GameStudy>> pending =
                games.stream().map(game -> pool.submit(game.record())).toList();
        Map<Long, GameStudy> studies = new LinkedHashMap<>();
        try (ProgressLine line = new ProgressLine(console)) {
            line.start("Reviewing", 0, games.stream().mapToLong(ReadGame::plies).sum());
            for (int i = 0; i < games.size(); i++) {
                ReadGame game = games.get(i);
                String activity = "game " + (i + 1) + " of " + games.size();
                try {
                    GameStudy study = await(pending.get(i), () -> line.show(pool.pliesDone(), activity));
                    studies.put(game.number(), study);
                    line.around(() -> print(game.number(), study));
                } catch (ExecutionException e) {
                    if (e.getCause() instanceof BadInputException refusal) {
                        line.around(() -> console.error(game.place() + ": " + refusal.getMessage()));
                    } else if (!(e.getCause() instanceof CancellationException)) {
                        throw new CompletionException(e.getCause());
                    }
                }
            }
        }
        return studies;
    }

    private static GameStudy await(Future<GameStudy> study, Runnable showProgress)
            throws InterruptedException, ExecutionException {
        while (true) {
            try {
                return study.get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                showProgress.run();
            }
        }
    }

    private void print(long number, GameStudy study) {
        if (json.isSet()) {
            json.print(ReviewJson.of(number, study.review()));
        } else {
            ReviewReport.print(number, study.review(), console.out());
        }
    }
}
