package org.crownhead.web.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.crownhead.records.file.GameFormat;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.study.puzzle.PuzzleFinder;
import org.crownhead.text.TextFiles;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Quota;
import org.crownhead.web.library.ItemFolders;
import org.crownhead.web.library.LibraryFolder;

/** Keeps each analysis as one file of games in the library. An edit replaces one game's text, and no other's. */
final class AnalysisStore {
    private static final String STEM = "games";
    private static final int MAX_BYTES_A_CHARACTER = 3;

    private final ItemFolders folders;
    private final InstalledVariants variants;

    /** The file that was last read or written, so that a run of edits to a long one parses it once. */
    private volatile Split last = new Split("", List.of());

    private record Split(String whole, List<String> games) {}

    /** Where an edited game was put, counted from 1, and the revision that its next edit must name. */
    record Saved(int number, String revision) {}

    @Inject
    AnalysisStore(LibraryFolder library, InstalledVariants variants) {
        this.folders = library.folders("analyses");
        this.variants = variants;
    }

    /** Returns what identifies a game's text. */
    static String revision(String text) {
        return UUID.nameUUIDFromBytes(text.strip().getBytes(UTF_8)).toString();
    }

    ItemFolders folders() {
        return folders;
    }

    Path file(String id) {
        return folders.gameFile(id, STEM);
    }

    AnalysisInfo info(String id) {
        return AnalysisInfo.read(folders.get(id));
    }

    /** Keeps games as a new analysis, and returns its id. */
    String create(Upload upload) {
        GameFormat format = upload.format();
        List<String> texts =
                upload.games().stream().map(game -> game.export(format)).toList();
        List<String> variantIds = upload.games().stream()
                .flatMap(each -> each.game().variant().stream())
                .map(variant -> variant.info().id())
                .distinct()
                .toList();
        boolean arePuzzles =
                upload.games().stream().allMatch(each -> each.game().tags().containsKey(PuzzleFinder.TAG));
        return folders.create(folder -> {
            write(folder.resolve(STEM + format.extension()), texts);
            new AnalysisInfo(AnalysisInfo.VERSION, upload.name(), variantIds, texts.size(), arePuzzles).write(folder);
        });
    }

    List<GameWithText> games(String id) {
        return split(file(id), read(file(id)));
    }

    List<String> revisions(String id) {
        return texts(file(id)).stream().map(AnalysisStore::revision).toList();
    }

    /**
     * Replaces a game by its edited form. If it is no longer the revision that was edited, another tab or program has
     * changed it: that work stays, and this one is added as the last game.
     */
    Saved save(String id, int number, String revision, GameWithText edited) {
        return folders.locked(id, () -> {
            Path file = file(id);
            List<String> texts = new ArrayList<>(texts(file));
            String text = edited.export(GameFormat.of(file));
            String stored = number <= texts.size() ? revision(texts.get(number - 1)) : null;
            // A request that is repeated, since its answer was lost, finds its own text.
            if (Objects.equals(stored, revision) || Objects.equals(stored, revision(text))) {
                texts.set(number - 1, text);
                write(file, texts);
                return new Saved(number, revision(text));
            }
            texts.add(text);
            Quota.FILE_GAMES.check(texts.size());
            write(file, texts);
            info(id).withGames(texts.size()).write(folders.get(id));
            return new Saved(texts.size(), revision(text));
        });
    }

    private List<String> texts(Path file) {
        String whole = read(file);
        Split known = last;
        return known.whole().equals(whole)
                ? known.games()
                : split(file, whole).stream().map(GameWithText::text).toList();
    }

    private List<GameWithText> split(Path file, String whole) {
        List<GameWithText> games =
                GameWithText.split(whole, file.getFileName().toString(), ReadOptions.of(variants.current()));
        last = new Split(whole, games.stream().map(GameWithText::text).toList());
        return games;
    }

    private static String read(Path file) {
        return TextFiles.read(file, MAX_BYTES_A_CHARACTER * Quota.KEPT_FILE.max);
    }

    private void write(Path file, List<String> texts) {
        String end = GameFormat.of(file) == GameFormat.JSONL ? "\n" : "\n\n";
        String whole = texts.stream().map(text -> text.strip() + end).collect(Collectors.joining());
        Quota.KEPT_FILE.check(whole.length());
        TextFiles.replace(file, whole);
        last = new Split(whole, texts);
    }
}
