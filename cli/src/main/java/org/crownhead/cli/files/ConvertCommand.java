package org.crownhead.cli.files;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.options.GameFileOptions;
import org.crownhead.cli.options.PositionOptions;
import org.crownhead.cli.options.TagFilterOptions;
import org.crownhead.records.Letters;
import org.crownhead.records.file.GameFormat;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.records.filter.PositionFilter;
import org.crownhead.records.positions.PositionWriter;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code convert}: rewrites a file of games in the export format of any format, or as a table of positions. */
@Command(
        name = "convert",
        description = {
            "Rewrite games as PGN, PDN or JSON Lines, or export their positions.",
            "With --position or --moves, only the games that reach that position are kept.",
            "A game with a wrong move is reported and copied as it stands. If a game's text is too damaged to copy,"
                    + " or its variant is in doubt, nothing is written."
        },
        footer = {"", "Example: crownhead convert games.pgn games.jsonl"})
final class ConvertCommand implements Callable<Integer> {
    private final Console console;
    private final FileReplacer replacer;

    @Parameters(index = "0", paramLabel = "IN", description = "A file of games; - is standard input.")
    private String in;

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write: .pgn, .pdn or .jsonl. It may be IN.")
    private Path out;

    @Option(names = "--skip-bad", description = "Leave every bad game out, and write the rest.")
    private boolean skipBad;

    @Option(
            names = "--out-letters",
            paramLabel = "LANG",
            description = "Write the pieces in another language than --letters reads; en is the standard.")
    private @Nullable String outLetters;

    @Option(
            names = "--positions",
            description = "Write a row for each position, with its move, score and result, to a .jsonl, .csv or .epd"
                    + " file. Bad games are left out.")
    private boolean positions;

    @Spec
    private CommandSpec spec;

    @Mixin
    private GameFileOptions input;

    @Mixin
    private TagFilterOptions tags;

    @Mixin
    private PositionOptions position;

    @Inject
    ConvertCommand(Console console, FileReplacer replacer) {
        this.console = console;
        this.replacer = replacer;
    }

    /** Writes a game to OUT, if it is one to keep. */
    private interface GameSink {
        void write(ReadGame game) throws IOException;
    }

    @Override
    public Integer call() {
        GameCounter counter = new GameCounter(console);
        String written = positions ? writePositions(counter) : writeGames(counter);
        long bad = counter.bad();
        String treatment = skipsBad() ? " left out" : " copied unchecked from the error on";
        console.out()
                .println(out + ": " + written + " written"
                        + (bad == 0 ? "" : "; " + GameCounter.count(bad, "bad game", "bad games") + treatment));
        return bad == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** Returns what was written, in words. */
    private String writeGames(GameCounter counter) {
        GameFormat format = GameFormat.of(out);
        ReadOptions options = input.options();
        Letters letters = outLetters == null ? options.letters() : Letters.of(outLetters, options.variants());
        replacer.replace(out, text -> {
            try (GameReader games = input.open(in, options)) {
                copy(games, counter, game -> {
                    // Writing comes first, since it replays the game and so answers whether it has an error.
                    String written = format.write(game, letters);
                    text.write(isKept(game) ? written : "");
                });
            }
        });
        return keptGames(counter);
    }

    private String writePositions(GameCounter counter) {
        if (outLetters != null) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--out-letters cannot go with --positions, whose letters are the standard ones");
        }
        PositionWriter.Format format = PositionWriter.Format.of(out);
        AtomicLong rows = new AtomicLong();
        replacer.replace(out, text -> {
            if (isInPlace()) {
                throw new BadInputException(out + " was not replaced: it holds the games. Write to another file");
            }
            try (GameReader games = input.open(in, input.options());
                    PositionWriter table = PositionWriter.open(format, text)) {
                copy(games, counter, game -> {
                    if (isKept(game)) {
                        table.write(game.number(), game.record());
                    }
                });
                rows.set(table.rows());
            }
        });
        return GameCounter.count(rows.get(), "position", "positions") + " of " + keptGames(counter);
    }

    private boolean skipsBad() {
        return skipBad || positions;
    }

    private boolean isKept(ReadGame game) {
        return !skipsBad() || game.error().isEmpty();
    }

    private String keptGames(GameCounter counter) {
        return GameCounter.games(keptCount(counter));
    }

    private long keptCount(GameCounter counter) {
        return counter.games() - (skipsBad() ? counter.bad() : 0);
    }

    /** Reads on to the end even when nothing will be kept, so that one run reports every error. */
    private void copy(GameReader games, GameCounter counter, GameSink sink) throws IOException {
        long damaged = 0;
        long doubtful = 0;
        if (isFiltering() && isInPlace()) {
            throw new BadInputException(
                    out + " was not replaced: the games that do not match would be lost. Write to another file");
        }
        Predicate<ReadGame> matchesTags = tags.filter();
        PositionFilter reached = new PositionFilter(
                variant -> position.game(variant.newGame(), input.options().letters()));
        for (ReadGame game : games) {
            if (!matchesTags.test(game)) {
                continue;
            }
            // A bad game may have reached the position after its error, so it is reported.
            if (position.isSet() && reached.find(game).isEmpty()) {
                game.error().filter(error -> !game.isErrorRepeated()).ifPresent(console::warn);
                continue;
            }
            if (game.isDamaged()) {
                damaged++;
            } else {
                sink.write(game);
            }
            counter.add(game);
            doubtful += isKept(game) && !game.alternatives().isEmpty() ? 1 : 0;
        }
        reached.requireFit();
        if (keptCount(counter) == 0 && Files.exists(out) && Files.size(out) > 0) {
            String none = isFiltering() ? " has no game that matches" : " is empty";
            throw new BadInputException(
                    out + " was not replaced: " + games.name() + (counter.games() == 0 ? none : " has only bad games"));
        }
        if (!skipsBad() && damaged > 0) {
            throw new BadInputException(out + " was not written: " + GameCounter.games(damaged)
                    + " could not be read whole. Mend the text, or leave out every bad game with --skip-bad");
        }
        if (doubtful > 0) {
            throw new BadInputException(out + " was not written: the variant of " + GameCounter.games(doubtful)
                    + " is in doubt. State it with --variant, or in a tag of each game");
        }
        if (games.assumedEncoding().isPresent() && isInPlace()) {
            throw new BadInputException(out + " was not replaced: that it is in "
                    + games.assumedEncoding().get() + " is a guess. State --encoding, or write to another file");
        }
        if (skipBad && counter.bad() > 0 && isInPlace()) {
            throw new BadInputException(
                    out + " was not written: --skip-bad would destroy the only copy of a game. Write to another file");
        }
    }

    private boolean isFiltering() {
        return tags.isSet() || position.isSet();
    }

    private boolean isInPlace() {
        return input.isSameFile(in, out);
    }
}
