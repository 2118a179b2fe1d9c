package org.crownhead.cli.files;

import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.TextTable;
import org.crownhead.cli.options.GameFileOptions;
import org.crownhead.cli.options.JsonOption;
import org.crownhead.cli.options.PositionOptions;
import org.crownhead.cli.options.TagFilterOptions;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.records.filter.PositionFilter;
import org.crownhead.study.explore.OpeningExplorer;
import org.crownhead.study.explore.PositionStatistics;
import org.crownhead.study.explore.ResultCounts;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code explore}: what some files' games played in a position. */
@Command(
        name = "explore",
        description = "Show the moves that games played in a position, and how they ended.",
        footer = {"", "Example: crownhead explore games.pgn --moves \"e4 c5\" --white Morphy"})
final class ExploreCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A file of games; - is standard input.")
    private List<String> files;

    @Mixin
    private PositionOptions position;

    @Mixin
    private TagFilterOptions tags;

    @Mixin
    private GameFileOptions input;

    @Mixin
    private JsonOption json;

    @Inject
    ExploreCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        ReadOptions options = input.options();
        Predicate<ReadGame> matchesTags = tags.filter();
        PositionFilter reached = new PositionFilter(variant -> position.game(variant.newGame(), options.letters()));
        OpeningExplorer explorer = new OpeningExplorer(reached);
        GameCounter counter = new GameCounter(console);
        for (String file : files) {
            try (GameReader games = input.open(file, options)) {
                games.stream().filter(matchesTags).forEach(game -> {
                    if (explorer.add(game).isPresent()) {
                        counter.addUnchecked();
                    } else {
                        counter.add(game);
                    }
                });
            }
        }
        reached.requireFit();
        PositionStatistics statistics = explorer.statistics();
        if (explorer.skipped() > 0) {
            console.warn("only " + statistics.variant() + " is counted, not " + GameCounter.games(explorer.skipped())
                    + " of other variants");
        }
        if (json.isSet()) {
            json.print(statistics);
        } else {
            print(statistics, counter.games() - explorer.skipped());
        }
        return counter.bad() == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private void print(PositionStatistics statistics, long read) {
        ResultCounts total = statistics.total();
        console.out().println(total.games() + " of " + GameCounter.games(read) + " reached the position.");
        if (total.games() > 0) {
            TextTable table = new TextTable("<>>>>>");
            table.add("Move", "Games", "Share", "White", "Draws", "Black");
            statistics.moves().forEach(move -> addRow(table, move.move(), move.results(), total));
            addRow(table, "All", total, total);
            table.print(console.out());
        }
    }

    private static void addRow(TextTable table, String name, ResultCounts counts, ResultCounts total) {
        long finished = counts.white() + counts.draws() + counts.black();
        table.add(
                name,
                counts.games(),
                percent(counts.games(), total.games()),
                percent(counts.white(), finished),
                percent(counts.draws(), finished),
                percent(counts.black(), finished));
    }

    private static String percent(long part, long whole) {
        return whole == 0 ? "-" : Math.round(100.0 * part / whole) + "%";
    }
}
