package org.crownhead.web.game;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.crownhead.play.SettingTags;
import org.crownhead.play.drill.Drills;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Result;
import org.crownhead.records.file.GameFormat;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.library.Download;
import org.crownhead.web.library.ItemFolders;
import org.crownhead.web.library.ItemKind;
import org.crownhead.web.library.ItemSummary;
import org.crownhead.web.library.ItemSummary.State;

/** The games of the Play page, as items of the library. */
record KeptGames(FolderSessionStore store, InstalledVariants variants) implements ItemKind {
    @Inject
    KeptGames {}

    @Override
    public ItemFolders folders() {
        return store.folders();
    }

    @Override
    public String page(String id) {
        return "/play.html?game=" + id;
    }

    @Override
    public void flush() {
        store.saveLossesOnTime();
    }

    @Override
    public ItemSummary describe(String id) {
        GameRecord record = read(id);
        Opponent opponent = Opponent.of(record.tags());
        int moves = (record.plies().size() + 1) / 2;
        boolean isOver = record.result() != Result.UNKNOWN;
        return new ItemSummary(
                title(record, opponent),
                List.of(record.variant().info().id()),
                (isOver ? result(record, opponent) + ", " : "") + moves + (moves == 1 ? " move" : " moves"),
                isOver || moves == 0 ? State.DISPOSABLE : State.UNFINISHED);
    }

    @Override
    public Download download(String id) {
        flush();
        Path file = store.file(id);
        return Download.ofFile(
                "game-" + id.substring(0, id.indexOf('-')) + GameFormat.of(file).extension(), file);
    }

    @Override
    public void release(String id) {
        store.forget(id);
    }

    private GameRecord read(String id) {
        try (GameReader reader = GameReader.open(store.file(id), ReadOptions.of(variants.current()))) {
            return reader.stream()
                    .reduce((earlier, later) -> later)
                    .orElseThrow(() -> new BadInputException(reader.name() + " holds no game"))
                    .record();
        }
    }

    private static String title(GameRecord record, Opponent opponent) {
        Optional<String> drill = SettingTags.drill(record.variant(), record.tags());
        if (drill.isPresent()) {
            return "Drill: " + Drills.tasks(record.variant()).get(drill.get());
        }
        return opponent.level() == null
                ? "Two players"
                : opponent.side().opponent() + " against level " + opponent.level();
    }

    private static String result(GameRecord record, Opponent opponent) {
        Optional<Side> winner = record.result().winner();
        if (winner.isEmpty()) {
            return "Drawn";
        }
        if (opponent.level() == null) {
            return winner.get() + " won";
        }
        return winner.get() == opponent.side() ? "You lost" : "You won";
    }
}
