package org.crownhead.cli.arena;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.Callable;
import org.crownhead.arena.folder.MatchFolder;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.report.Terms;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.Json;
import org.crownhead.cli.options.JsonOption;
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
public final class MatchCommand implements Callable<Integer> {
    /** The options that say how a match is run, and do not change its games. */
    private static final Set<String> WITH_RESUME = Set.of("--resume", "--concurrency", "--cluster", "--json");

    private final Provider<Variants> variants;
    private final Console console;
    private final Json json;

    @Mixin
    private PlanOptions planOptions;

    @Mixin
    private RunnerOptions runnerOptions;

    @Option(names = "--out", paramLabel = "DIR", description = "Keep the games and a report in this folder.")
    private @Nullable Path out;

    @Option(names = "--resume", paramLabel = "DIR", description = "Go on with the match in this folder.")
    private @Nullable Path resume;

    @Option(names = "--config", paramLabel = "FILE", description = "Read options from JSON; those typed override them.")
    private @Nullable Path config;

    @Mixin
    private JsonOption asJson;

    @Spec
    private CommandSpec spec;

    @Inject
    MatchCommand(Provider<Variants> variants, Console console, Json json) {
        this.variants = variants;
        this.console = console;
        this.json = json;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (resume != null) {
            refuseChanges();
            play(MatchFolder.planOf(resume), MatchFolder.resume(resume, variants.get(), console::warn), resume);
        } else {
            if (config != null) {
                new ConfigFile(config, spec).apply(json.mapper());
            }
            play(planOptions.plan(), out == null ? GameStore.NONE : MatchFolder.create(out, variants.get()), out);
        }
        return ExitCode.OK;
    }

    private void refuseChanges() {
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (!option.inherited() && !WITH_RESUME.contains(option.longestName())) {
                throw new ParameterException(
                        spec.commandLine(),
                        option.longestName() + " cannot go with --resume, which takes the match from its folder");
            }
        }
    }

    private void play(MatchPlan plan, GameStore store, @Nullable Path folder) throws InterruptedException {
        try (ProgressDisplay display = new ProgressDisplay(console, plan)) {
            Match match = new Match(plan, variants.get(), display);
            GameRunner runner = runnerOptions.open(display);
            Interruption interruption = Interruption.calling(match::cancel);
            try {
                MatchResults results = match.run(runner, store);
                display.clear();
                report(results, folder);
            } finally {
                interruption.finish();
            }
        }
    }

    private void report(MatchResults results, @Nullable Path folder) {
        if (asJson.isSet()) {
            json.print(MatchJson.of(results));
        } else {
            StandingsText.print(results.summary(), console.out());
            Terms.outcome(results.progress()).forEach(console.out()::println);
        }
        if (folder != null) {
            console.err().println("The report is " + folder.resolve(MatchFolder.REPORT));
            if (!results.progress().isComplete()) {
                console.err().println("To go on: crownhead match --resume " + folder + runnerOptions.again());
            }
        }
    }
}
