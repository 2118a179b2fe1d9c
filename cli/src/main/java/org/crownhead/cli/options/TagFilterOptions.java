package org.crownhead.cli.options;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.filter.TagFilter;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Selects games by their players and their result. */
public final class TagFilterOptions {
    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "Only games of a player whose name has all these words, in any order and letter case.")
    private @Nullable String player;

    @Option(names = "--white", paramLabel = "NAME", description = "Only games in which such a player has White.")
    private @Nullable String white;

    @Option(names = "--black", paramLabel = "NAME", description = "The same for Black.")
    private @Nullable String black;

    @Option(
            names = "--result",
            paramLabel = "R",
            description = "Only games with this result: 1-0, 0-1, 1/2-1/2, *, white, black or draw; or the win or"
                    + " loss of that player.")
    private @Nullable String result;

    public boolean isSet() {
        return player != null || white != null || black != null || result != null;
    }

    /** Returns the test of all the options that are given. */
    public Predicate<ReadGame> filter() {
        Optional<String> subject =
                Stream.of(player, white, black).filter(Objects::nonNull).findFirst();
        return Stream.of(
                        Optional.ofNullable(player).map(TagFilter::player),
                        Optional.ofNullable(white).map(name -> TagFilter.player(name, Side.WHITE)),
                        Optional.ofNullable(black).map(name -> TagFilter.player(name, Side.BLACK)),
                        Optional.ofNullable(result).map(text -> TagFilter.result(text, subject)))
                .flatMap(Optional::stream)
                .reduce(game -> true, Predicate::and);
    }
}
