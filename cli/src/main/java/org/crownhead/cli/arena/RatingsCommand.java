package org.crownhead.cli.arena;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.crownhead.arbiter.Pace;
import org.crownhead.arena.ratings.Encounter;
import org.crownhead.arena.ratings.FidePeriod;
import org.crownhead.arena.ratings.Tabulation;
import org.crownhead.arena.stats.Standings;
import org.crownhead.arena.stats.Summary;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.Json;
import org.crownhead.cli.options.GameFileOptions;
import org.crownhead.cli.options.JsonOption;
import org.crownhead.cli.options.Positive;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ratings}: standings and ratings from game files. */
@Command(
        name = "ratings",
        description = "Compute standings and ratings from the results in game files.",
        footer = {"", "Example: crownhead ratings --fide club.pgn"})
public final class RatingsCommand implements Callable<Integer> {
    private final Console console;
    private final Json json;
    private final Set<String> unreadableControls = new HashSet<>();

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A file of games; - is standard input.")
    private List<String> files;

    @Option(names = "--fide", description = "Add FIDE's rating changes and first ratings, the files being one period.")
    private boolean fide;

    @Option(
            names = "--pace",
            paramLabel = "CLASS",
            description = "With --fide: blitz, rapid or classical (the default), for games with no TimeControl tag.")
    private Pace pace = Pace.CLASSICAL;

    @Option(
            names = "--k",
            paramLabel = "NAME=K",
            converter = {Name.class, Positive.Int.class},
            description = "With --fide: a player's K, where it is not 20, or 10 from 2400; repeatable.")
    private Map<String, Integer> coefficients = new LinkedHashMap<>();

    @Mixin
    private GameFileOptions input;

    @Mixin
    private JsonOption asJson;

    @Inject
    RatingsCommand(Console console, Json json) {
        this.console = console;
        this.json = json;
    }

    record Output(
            @JsonUnwrapped StandingsJson standings,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<FideView> fide) {}

    static final class Name implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            return text.strip();
        }
    }

    @Override
    public Integer call() {
        Tabulation tabulation = new Tabulation();
        FidePeriod period = new FidePeriod(pace, coefficients);
        Consumer<Encounter> counter = tabulation::add;
        ReadOptions options = input.options();
        boolean allGood = true;
        for (String file : files) {
            try (GameReader games = input.open(file, options)) {
                allGood &= read(games, fide ? counter.andThen(period::add).andThen(this::checkPace) : counter);
            }
        }
        Summary summary = tabulation.summary();
        requireKnownPlayers(summary.overall());
        List<FideView> lists = period.lists().stream().map(FideView::of).toList();
        if (asJson.isSet()) {
            json.print(new Output(StandingsJson.of(summary), fide ? lists : null));
        } else {
            StandingsText.print(summary, console.out());
            lists.forEach(list -> list.print(console.out()));
        }
        return allGood ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /**
     * Returns whether every game could be read. A result stands even if the moves are wrong, so they are not checked.
     */
    private boolean read(GameReader games, Consumer<Encounter> counter) {
        boolean allGood = true;
        long skipped = 0;
        for (ReadGame game : games) {
            if (game.isDamaged() || game.variant().isEmpty()) {
                console.error(game.error().orElse(game.place() + ": cannot be read"));
                allGood = false;
            } else {
                Optional<Encounter> encounter =
                        Encounter.of(game.variant().get().info().id(), game.tags(), game.result());
                encounter.ifPresent(counter);
                skipped += encounter.isPresent() ? 0 : 1;
            }
        }
        if (skipped > 0) {
            console.warn(games.name() + ": left out " + skipped + (skipped == 1 ? " game" : " games")
                    + " unplayed, or without a result or two different players");
        }
        return allGood;
    }

    private void checkPace(Encounter game) {
        game.unreadableTimeControl()
                .filter(unreadableControls::add)
                .ifPresent(text -> console.warn("TimeControl \"" + Printable.excerpt(text)
                        + "\" is not in seconds, like 900+10; its games count as " + pace + ", which --pace changes"));
    }

    private void requireKnownPlayers(Standings standings) {
        Set<String> players =
                standings.rows().stream().map(Standings.Row::player).collect(Collectors.toSet());
        if (players.isEmpty()) {
            throw new BadInputException("no game to rate in " + String.join(", ", files));
        }
        for (String name : coefficients.keySet()) {
            if (!players.contains(name)) {
                throw new BadInputException("--k: no game has the player \"" + Printable.excerpt(name) + "\""
                        + Suggestion.nearest(name, players)
                                .map(near -> "; did you mean " + Printable.line(near) + "?")
                                .orElse(""));
            }
        }
    }
}
