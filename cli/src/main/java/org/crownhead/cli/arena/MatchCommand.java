package org.crownhead.cli.arena;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.crownhead.arena.folder.MatchFolder;
import org.crownhead.arena.folder.MatchManifest;
import org.crownhead.arena.json.JsonConfig;
import org.crownhead.arena.json.MatchJson;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.command.GracefulShutdown;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.WeightsNotice;
import org.crownhead.cli.options.JsonOption;
import org.crownhead.player.PlayerSpec;
import org.crownhead.tablebase.store.TableStore;
import org.crownhead.text.ShellCommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code match}: a tournament among players, across variants. */
@Command(
        name = "match",
        description = "Play a tournament among players, in any number of variants.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"", "Example: crownhead match --variants chess,russian --player alphabeta --player random --out run"})
final class MatchCommand implements Callable<Integer> {
    /** The options that do not affect a match's games. */
    private static final Set<String> ALLOWED_WITH_RESUME = Set.of("--resume", "--concurrency", "--cluster", "--json");

    /** Enough for a busy machine to write the largest report. */
    private static final Duration SHUTDOWN_TIMEOUT = Duration.ofMinutes(1);

    private final Provider<Variants> variants;
    private final Provider<MatchListener> listeners;
    private final Provider<GameRunner> runners;
    private final Provider<GameStore> stores;
    private final Provider<ProgressDisplay> displays;
    private final TableStore tables;
    private final MatchPlugins plugins;
    private final Console console;

    @Mixin
    private PlanOptions planOptions;

    @Mixin
    private RunOptions runOptions;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "Read options from JSON, or from a folder's match.json; those typed override them.")
    private @Nullable Path config;

    @Mixin
    private JsonOption json;

    @Spec
    private CommandSpec spec;

    @Inject
    MatchCommand(
            Provider<Variants> variants,
            Provider<MatchListener> listeners,
            Provider<GameRunner> runners,
            Provider<GameStore> stores,
            Provider<ProgressDisplay> displays,
            TableStore tables,
            MatchPlugins plugins,
            Console console) {
        this.variants = variants;
        this.listeners = listeners;
        this.runners = runners;
        this.stores = stores;
        this.displays = displays;
        this.tables = tables;
        this.plugins = plugins;
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        MatchPlan plan = runOptions.resumed().map(this::resumedPlan).orElseGet(this::newPlan);
        runOptions.folder().ifPresent(folder -> plugins.record(plan, variants.get()));
        play(plan);
        return ExitCode.OK;
    }

    private MatchPlan resumedPlan(Path folder) {
        refuseChanges();
        MatchManifest manifest = MatchManifest.ofFolder(folder);
        plugins.restore(manifest);
        return manifest.plan();
    }

    private MatchPlan newPlan() {
        Path file = config;
        if (file == null) {
            return planOptions.plan(Map.of(), tables);
        }
        Optional<MatchManifest> stored = MatchManifest.find(file);
        if (stored.isEmpty()) {
            new ConfigFile(file, spec).apply(JsonConfig.read(file));
            return planOptions.plan(Map.of(), tables);
        }
        MatchManifest manifest = stored.get();
        new ConfigFile(file, spec).apply(PlanConfig.of(manifest.plan()));
        plugins.restore(manifest);
        manifest.changedVariants(variants.get(), file)
                .forEach(id -> console.warn(file + ": the rules changed since it was played in " + id));
        return planOptions.plan(manifest.plan().books(), tables);
    }

    private void refuseChanges() {
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (!option.inherited() && !ALLOWED_WITH_RESUME.contains(option.longestName())) {
                throw new ParameterException(
                        spec.commandLine(),
                        option.longestName() + " cannot go with --resume, which takes the match from its folder");
            }
        }
    }

    private void play(MatchPlan plan) throws InterruptedException {
        WeightsNotice.print(
                console,
                variants.get().select(plan.variants()),
                plan.players().stream().map(PlayerSpec::parse).toList());
        try (ProgressDisplay display = displays.get()) {
            display.setPlan(plan);
            Match match = new Match(plan, variants.get(), listeners.get());
            GameRunner runner = runners.get();
            GracefulShutdown shutdown = GracefulShutdown.install(match::cancel, SHUTDOWN_TIMEOUT);
            try {
                MatchResults results = match.run(runner, stores.get());
                display.clear();
                report(results);
            } finally {
                shutdown.finish();
            }
        }
    }

    private void report(MatchResults results) {
        if (json.isSet()) {
            json.print(MatchJson.of(results));
        } else {
            StandingsPrinter.print(results, console.out());
        }
        runOptions.folder().ifPresent(folder -> {
            console.err().println("The report is " + folder.resolve(MatchFolder.REPORT));
            if (!results.progress().isComplete()) {
                console.err().println("To go on: " + resumeCommand(folder));
            }
        });
    }

    private String resumeCommand(Path folder) {
        List<String> arguments = new ArrayList<>(List.of("match", "--resume", MatchPlugins.absolute(folder)));
        runOptions.cluster().ifPresent(path -> arguments.addAll(List.of("--cluster", MatchPlugins.absolute(path))));
        arguments.addAll(plugins.arguments());
        return ShellCommand.crownhead(arguments);
    }
}
