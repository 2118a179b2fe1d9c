package org.crownhead.cli.train;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.arena.runner.Adjudication;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.options.ClockOptions;
import org.crownhead.cli.options.LimitOptions;
import org.crownhead.cli.options.Positive;
import org.crownhead.player.PlayerSpec;
import org.crownhead.tuning.TuningLength;
import org.crownhead.tuning.TuningPlan;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say what {@code tune} tunes, by which games, and where they are played. */
final class TuneOptions {
    private static final int USUAL_GAMES = 10_000;
    private static final int MAX_GAMES = 1_000_000_000;

    @Option(
            names = "--player",
            paramLabel = "SPEC",
            description = "The alphabeta player to start from, such as alphabeta:eval=FILE.")
    private String player = TuningPlan.KIND;

    @Option(
            names = "--parameters",
            paramLabel = "NAME",
            split = ",",
            description = "Tune only these, where * is any text; all by default.")
    private @Nullable List<String> parameters;

    @Option(names = "--games", paramLabel = "N", description = "The games to tune by: even, 10000 by default.")
    private @Nullable Integer games;

    @Option(names = "--minutes", paramLabel = "M", description = "Tune for this long instead.")
    private @Nullable Double minutes;

    @Option(
            names = "--closing-games",
            paramLabel = "N",
            description = "The games of the closing match: even, by default a tenth of those played.")
    private @Nullable Integer closingGames;

    @Mixin
    private LimitOptions limits;

    @Mixin
    private ClockOptions clock;

    @Option(names = "--no-adjudication", description = "Play games on, however the scores stand.")
    private boolean playsOn;

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            converter = Positive.Threads.class,
            description = "Play N games at once; by default one for each core, or as many as a cluster can.")
    private @Nullable Integer concurrency;

    @Option(names = "--cluster", paramLabel = "DIR", description = "Have the games played by this cluster's workers.")
    private @Nullable Path cluster;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    TuningPlan plan(Variants variants, String id) {
        require(
                closingGames == null || isEvenCount(closingGames),
                "--closing-games must be even, or 0 for no closing match");
        Adjudication adjudication = TuningPlan.ADJUDICATION;
        return new TuningPlan(
                variants,
                variants.get(id),
                PlayerSpec.parse(player),
                TuningPlan.parametersNamed(Objects.requireNonNullElse(parameters, List.of("*"))),
                Conditions.USUAL
                        .withLimits(limits.limits())
                        .withClocks(
                                clock.timeControl().orElse(TimeControl.NONE),
                                Duration.ofMillis(Conditions.USUAL.marginMillis()))
                        .withAdjudication(
                                playsOn ? new Adjudication(null, null, adjudication.mostMoves()) : adjudication),
                length());
    }

    long seed() {
        return limits.seed();
    }

    int closingGames(int pairsPlayed) {
        return Objects.requireNonNullElse(closingGames, 2 * Math.max(1, pairsPlayed / 10));
    }

    Optional<Path> cluster() {
        return Optional.ofNullable(cluster);
    }

    int concurrency() {
        return Objects.requireNonNullElse(
                concurrency, cluster == null ? Runtime.getRuntime().availableProcessors() : Integer.MAX_VALUE);
    }

    private TuningLength length() {
        if (minutes != null) {
            require(games == null, "give --games or --minutes, not both");
            return new TuningLength.Time(Minutes.toDuration(minutes, command));
        }
        int count = Objects.requireNonNullElse(games, USUAL_GAMES);
        require(count > 0 && isEvenCount(count), "--games must be even, from 2 to " + MAX_GAMES);
        return new TuningLength.Pairs(count / 2);
    }

    private static boolean isEvenCount(int games) {
        return games >= 0 && games <= MAX_GAMES && games % 2 == 0;
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(command.commandLine(), message);
        }
    }
}
