package org.crownhead.web.analysis;

import io.javalin.http.NotFoundResponse;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.crownhead.records.Ply;
import org.crownhead.records.Tags;
import org.crownhead.records.file.GameFormat;
import org.crownhead.records.file.ReadGame;
import org.crownhead.text.BadInputException;
import org.crownhead.web.library.Download;
import org.crownhead.web.library.ItemFolders;
import org.crownhead.web.library.ItemKind;
import org.crownhead.web.library.ItemSummary;
import org.crownhead.web.library.ItemSummary.State;

/** The analyses, as items of the library. */
record KeptAnalyses(AnalysisStore store) implements ItemKind {
    private static final int PLIES_SHOWN = 6;

    @Inject
    KeptAnalyses {}

    @Override
    public ItemFolders folders() {
        return store.folders();
    }

    @Override
    public String page(String id) {
        return (arePuzzles(id) ? "/puzzles.html" : "/analysis.html") + "#analysis=" + id;
    }

    @Override
    public ItemSummary describe(String id) {
        AnalysisInfo info = store.info(id);
        Optional<ReadGame> only = info.games() == 1 && !info.puzzles()
                ? Optional.of(store.games(id).get(0).game())
                : Optional.empty();
        String kind = (info.puzzles() ? "puzzle" : "game") + (info.games() == 1 ? "" : "s");
        return new ItemSummary(
                Optional.ofNullable(info.name())
                        .or(() -> only.flatMap(KeptAnalyses::players))
                        .orElseGet(() -> info.puzzles() ? puzzleTitle(id) : "Analysis"),
                info.variants(),
                only.map(KeptAnalyses::opening).orElse(String.format(Locale.ROOT, "%,d %s", info.games(), kind)),
                State.UNFINISHED);
    }

    @Override
    public Download download(String id) {
        AnalysisInfo info = store.info(id);
        Path file = store.file(id);
        String stem = info.variants().size() == 1 ? info.variants().get(0) : "games";
        return Download.ofFile(
                Optional.ofNullable(info.name())
                        .orElse(stem + GameFormat.of(file).extension()),
                file);
    }

    private String puzzleTitle(String id) {
        return players(store.games(id).get(0).game())
                .map(names -> "Puzzles from " + names)
                .orElse("Puzzles");
    }

    private boolean arePuzzles(String id) {
        try {
            return store.info(id).puzzles();
        } catch (BadInputException | NotFoundResponse listedAsUnreadable) {
            return false;
        }
    }

    private static Optional<String> players(ReadGame game) {
        String names =
                game.tags().getOrDefault(Tags.WHITE, "?") + " – " + game.tags().getOrDefault(Tags.BLACK, "?");
        return names.equals("? – ?") ? Optional.empty() : Optional.of(names);
    }

    private static String opening(ReadGame game) {
        List<Ply> plies = game.writtenPlies();
        if (plies.isEmpty()) {
            return game.tags().getOrDefault(Tags.FEN, "No moves");
        }
        return plies.stream()
                .limit(PLIES_SHOWN)
                .map(Ply::move)
                .collect(Collectors.joining(" ", "", plies.size() > PLIES_SHOWN ? " …" : ""));
    }
}
