package org.crownhead.cli.files;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.options.GameFileOptions;
import org.crownhead.cli.options.JsonOption;
import org.crownhead.game.Position;
import org.crownhead.play.json.StateJson;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code replay}: checks every move of every game in some files. */
@Command(
        name = "replay",
        description = "Check every game of PGN, PDN or JSON Lines files.",
        footer = {"", "Example: crownhead replay --list games.pgn"})
final class ReplayCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A file of games; - is standard input.")
    private List<String> files;

    @Option(names = "--list", description = "Print a line for each game, with its final position.")
    private boolean list;

    @Mixin
    private GameFileOptions input;

    @Mixin
    private JsonOption json;

    @Inject
    ReplayCommand(Console console) {
        this.console = console;
    }

    record ReplayedGameJson(
            String file,
            long game,
            @Nullable String variant,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> alternatives,
            Map<String, String> tags,
            int plies,
            @Nullable String position,
            @JsonUnwrapped StateJson state,
            @Nullable String error) {

        static ReplayedGameJson of(String file, ReadGame game) {
            Optional<Position<?>> position = game.position();
            return new ReplayedGameJson(
                    file,
                    game.number(),
                    game.variant().map(variant -> variant.info().id()).orElse(null),
                    game.alternatives().stream().map(other -> other.info().id()).toList(),
                    game.tags(),
                    game.plies(),
                    position.map(Position::text).orElse(null),
                    position.map(StateJson::of).orElse(new StateJson(null, List.of(), null)),
                    game.error().orElse(null));
        }
    }

    @Override
    public Integer call() {
        ReadOptions options = input.options();
        boolean allGood = true;
        for (String file : files) {
            try (GameReader games = input.open(file, options)) {
                allGood &= replay(file, games);
            } catch (BadInputException e) {
                console.error(String.valueOf(e.getMessage()));
                allGood = false;
            }
        }
        return allGood ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private boolean replay(String file, GameReader games) {
        GameCounter counter = new GameCounter(console);
        for (ReadGame game : games) {
            counter.add(game);
            if (json.isSet()) {
                json.print(ReplayedGameJson.of(file, game));
            } else if (list) {
                console.out().println(describe(game));
            }
            // The pipe is closed, as by head.
            if ((json.isSet() || list) && console.out().checkError()) {
                return false;
            }
        }
        if (counter.games() == 0) {
            console.warn(games.name() + " is empty");
        }
        if (!json.isSet()) {
            console.out().println(games.name() + ": " + counter);
        }
        return counter.bad() == 0;
    }

    private static String describe(ReadGame game) {
        return GameHeading.of(game.number(), game.tags()) + "  " + GameCounter.count(game.plies(), "ply", "plies")
                + game.position().map(position -> "  " + position.text()).orElse("")
                + game.position()
                        .flatMap(Position::outcome)
                        .map(outcome -> "  " + outcome)
                        .orElse("");
    }
}
