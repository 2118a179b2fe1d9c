package org.crownhead.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.crownhead.catalog.Variants;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;

/** Reads games from strings, for the tests. */
public final class Records {
    public static final Variants VARIANTS = Variants.load();
    public static final ReadOptions GUESSING = ReadOptions.of(VARIANTS);

    private Records() {}

    public static ReadOptions as(String variant) {
        return GUESSING.withVariant(VARIANTS.get(variant));
    }

    public static List<ReadGame> games(String text) {
        return games(text, GUESSING);
    }

    public static List<ReadGame> games(String text, ReadOptions options) {
        return GameReader.of(text, "test", options).stream().toList();
    }

    public static ReadGame game(String text) {
        return game(text, GUESSING);
    }

    public static ReadGame game(String text, ReadOptions options) {
        List<ReadGame> games = games(text, options);
        assertThat(games).as("the games of %s", text).hasSize(1);
        return games.get(0);
    }

    public static GameRecord record(String text) {
        return game(text).record();
    }

    /** Returns the main line, with spaces between the moves. */
    public static String moves(GameRecord record) {
        return String.join(" ", record.plies().stream().map(Ply::move).toList());
    }
}
