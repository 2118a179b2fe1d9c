package org.crownhead.cli.author;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.balance.Balance;
import org.crownhead.balance.BalancePlan;
import org.crownhead.balance.BalanceReport;
import org.crownhead.balance.report.BalanceJson;
import org.crownhead.balance.report.BalancePage;
import org.crownhead.balance.report.BalanceText;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.Paragraph;
import org.crownhead.cli.console.ProgressLine;
import org.crownhead.cli.console.TextTable;
import org.crownhead.cli.options.JsonOption;
import org.crownhead.cli.options.Positive;
import org.crownhead.engine.eval.Evaluations;
import org.crownhead.player.Players;
import org.crownhead.player.Seeds;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code balance}: reports how a game plays, or how two differ. */
@Command(
        name = "balance",
        description = "Find out by self-play how fair, decisive and deep a game is.",
        footer = {"", "Example: crownhead balance russian brazilian --out balance.html"})
final class BalanceCommand implements Callable<Integer> {
    private static final Duration USUAL_TIME = Duration.ofMinutes(1);

    private final Provider<Variants> variants;
    private final Provider<Players> players;
    private final TimeSource time;
    private final Console console;

    @Parameters(arity = "1..2", paramLabel = "VARIANT", description = "The game, or two to set side by side.")
    private List<String> ids;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Positive.Int.class,
            description = "Play so many games. By default " + BalancePlan.USUAL_GAMES
                    + ", or without --seed as many of them as fit a minute.")
    private @Nullable Integer games;

    @Option(names = "--out", paramLabel = "FILE.html", description = "Also write a page with plots.")
    private @Nullable Path out;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            converter = Positive.Int.class,
            description = "Visit N positions a move; ${DEFAULT-VALUE} by default.")
    private int nodes = BalancePlan.USUAL_NODES;

    @Option(
            names = "--eval",
            paramLabel = "FILE",
            description = "Play with a weights file, or material. Give it once, or once for each variant.")
    private List<String> evaluations = new ArrayList<>();

    @Option(
            names = "--max-plies",
            paramLabel = "N",
            converter = Positive.Int.class,
            description = "Cut a game off after N plies; ${DEFAULT-VALUE} by default.")
    private int maxPlies = BalancePlan.USUAL_MAX_PLIES;

    @Option(names = "--seed", paramLabel = "N", description = "Seed all randomness, so that a run can be repeated.")
    private @Nullable Long seed;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Positive.Threads.class,
            description = "By default, one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private JsonOption json;

    @Spec
    private CommandSpec spec;

    @Inject
    BalanceCommand(Provider<Variants> variants, Provider<Players> players, TimeSource time, Console console) {
        this.variants = variants;
        this.players = players;
        this.time = time;
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        require(evaluations.size() <= ids.size(), "give --eval once, or once for each variant");
        require(
                out == null || out.toString().matches("(?is).*\\.html?"),
                "--out writes a page, so its name must end in .html");
        if (out != null) {
            TextFiles.requireReplaceable(out);
        }
        List<BalanceReport> reports = run(studies());
        if (json.isSet()) {
            reports.forEach(report -> json.print(BalanceJson.of(report)));
        } else {
            print(new BalanceText(reports));
        }
        if (out != null) {
            TextFiles.replace(out, BalancePage.of(reports));
            console.err().println("Wrote " + out);
        }
        return ExitCode.OK;
    }

    /** Prepares every study before the first is run, so that bad input is refused at once. */
    private List<Balance> studies() {
        long chosenSeed = seed == null ? Seeds.random() : seed;
        Optional<Duration> limit =
                games == null && seed == null ? Optional.of(USUAL_TIME.dividedBy(ids.size())) : Optional.empty();
        List<Balance> studies = new ArrayList<>();
        for (String id : ids) {
            int count = games == null ? BalancePlan.USUAL_GAMES : games;
            BalancePlan plan =
                    new BalancePlan(count, nodes, maxPlies, chosenSeed, threads, limit, evaluation(studies.size()));
            studies.add(new Balance(variants.get().get(id), plan, players.get(), time));
        }
        return studies;
    }

    private Optional<String> evaluation(int variant) {
        return evaluations.stream()
                .skip(evaluations.size() > 1 ? variant : 0)
                .findFirst()
                .map(name -> name.equals(Evaluations.MATERIAL)
                        ? name
                        : console.folder().resolve(name).toString());
    }

    private List<BalanceReport> run(List<Balance> studies) throws InterruptedException {
        List<BalanceReport> reports = new ArrayList<>();
        try (ProgressLine line = new ProgressLine(console)) {
            line.start("Playing", 0, 100);
            for (Balance study : studies) {
                int finished = reports.size();
                reports.add(study.run(
                        (done, activity) -> line.show((long) (100 * (finished + done) / studies.size()), activity)));
            }
        }
        return reports;
    }

    private void print(BalanceText text) {
        PrintWriter writer = console.out();
        writer.println(Printable.line(text.title()));
        text.conditions().forEach(this::printWrapped);
        if (!text.differences().isEmpty()) {
            writer.println();
            writer.println("Differences");
            text.differences().forEach(this::printWrapped);
        }
        for (BalanceText.Section section : text.sections()) {
            writer.println();
            writer.println(section.title());
            section.findings().forEach(this::printWrapped);
            TextTable.of(section.table()).print(writer);
            writer.println(Paragraph.wrap("", section.note()));
        }
    }

    private void printWrapped(String finding) {
        console.out().println(Paragraph.wrap("- ", Printable.line(finding)));
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), message);
        }
    }
}
