package org.crownhead.arena.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.crownhead.annotation.Internal;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.metrics.GameMeter;
import org.crownhead.arena.metrics.GameMetrics;
import org.crownhead.arena.replay.ReplaySection;
import org.crownhead.arena.report.HtmlReport;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Variant;
import org.crownhead.provenance.CrownheadVersion;
import org.crownhead.records.file.GameFormat;
import org.crownhead.spi.Outcome;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * Stores a match in a folder: its plan, a game file for each variant, their journal, and a report. Nothing is written
 * before {@link #open}, so a match that fails its checks leaves no files.
 */
public final class MatchFolder implements GameStore {
    /** The name of the report. */
    public static final String REPORT = "report.html";

    private final Path folder;
    private final boolean isNew;
    private final Variants variants;
    private final List<String> plugins;
    private final Consumer<String> warnings;
    private final GameMeter meter;
    private @Nullable MatchLock lock;
    private @Nullable Journal journal;

    private MatchFolder(
            Path folder, boolean isNew, Variants variants, List<String> plugins, Consumer<String> warnings) {
        this.folder = folder;
        this.isNew = isNew;
        this.variants = variants;
        this.plugins = plugins;
        this.warnings = warnings;
        this.meter = new GameMeter(variants);
    }

    /** Returns the store of a new match. It will refuse a folder in which it would overwrite anything. */
    public static MatchFolder create(Path folder, Variants variants) {
        return new MatchFolder(folder, true, variants, List.of(), warning -> {});
    }

    /**
     * Returns the store of the match that {@link #planOf} finds in a folder. It will refuse to open if the rules of
     * a variant have changed.
     *
     * @param warnings receives a message for each repair, and one if another version of Crownhead began the match
     */
    public static MatchFolder resume(Path folder, Variants variants, Consumer<String> warnings) {
        return new MatchFolder(folder, false, variants, List.of(), warnings);
    }

    /**
     * Reads the plan of a folder's match.
     *
     * @throws BadInputException if it holds none
     */
    public static MatchPlan planOf(Path folder) {
        return MatchManifest.ofFolder(folder).plan();
    }

    /** Returns a store that also records the plugins that the match is played with, by their absolute paths. */
    @Internal
    public MatchFolder withPlugins(List<String> paths) {
        return new MatchFolder(folder, isNew, variants, List.copyOf(paths), warnings);
    }

    @Override
    public void open(MatchPlan plan, BiConsumer<Integer, Outcome> storedGames) {
        Map<String, Path> gameFiles = gameFiles(plan);
        if (isNew) {
            requireUnused(gameFiles);
            lock = MatchLock.acquire(folder);
            // Another match may have used the folder before the lock was taken.
            requireUnused(gameFiles);
            ManifestFile.write(folder, MatchManifest.of(plan).playedWith(variants, plugins));
        } else {
            reopen(plan);
        }
        journal = new Journal(folder, plan, gameFiles);
        journal.recover(storedGames, warnings);
    }

    @Internal
    @Override
    public void readMetrics(BiConsumer<Integer, GameMetrics> storedGames) {
        Objects.requireNonNull(journal)
                .readMetrics(storedGames, (id, text) -> StoredMetrics.of(text, variants.get(id), variants));
    }

    @Override
    public void keep(GameOrder order, GameResult result) {
        Variant<?> variant = variants.get(order.variant());
        String stage = Objects.requireNonNull(journal).stageName(order.number());
        String text = GameFormat.of(variant).write(GameRecordFactory.of(variant, order, result, stage));
        try {
            journal.add(order, result.outcome(), meter.measure(order, result), text);
        } catch (BadInputException e) {
            throw new BadInputException(
                    e.getMessage() + "; the games so far are kept, and the match can be resumed", e);
        }
    }

    @Override
    public void conclude(MatchResults results) {
        TextFiles.replace(
                folder.resolve(REPORT), page -> writeReport(results, gameFiles(results.plan()), variants, page));
    }

    @Override
    public void close() {
        try (MatchLock held = lock) {
            if (held != null && journal != null) {
                journal.close();
            }
        } catch (IOException e) {
            throw TextFiles.failure(folder, e);
        }
    }

    static void writeReport(MatchResults results, Map<String, Path> gameFiles, Variants variants, Appendable out)
            throws IOException {
        HtmlReport.write(
                results, new ReplaySection(results.summary(), gameFiles, variants, ReplaySection.MAX_GAMES), out);
    }

    private Map<String, Path> gameFiles(MatchPlan plan) {
        Map<String, Path> files = new LinkedHashMap<>();
        plan.variants()
                .forEach(id -> files.put(
                        id, folder.resolve(id + GameFormat.of(variants.get(id)).extension())));
        return files;
    }

    /** Checks that this is the folder's match under the same rules, and records what its manifest lacks. */
    private void reopen(MatchPlan plan) {
        MatchManifest stored = MatchManifest.ofFolder(folder);
        if (!plan.equals(stored.plan())) {
            throw new BadInputException(folder + " holds another match");
        }
        List<String> changed = stored.changedVariants(variants, folder.resolve(ManifestFile.NAME));
        if (!changed.isEmpty()) {
            throw new BadInputException(folder + ": the rules changed since its games of " + String.join(", ", changed)
                    + " were played; put the old rules back, or play the match anew with --config "
                    + folder.resolve(ManifestFile.NAME) + " and another --out");
        }
        lock = MatchLock.acquire(folder);
        MatchManifest current = stored.playedWith(variants, plugins);
        if (!current.crownhead().equals(CrownheadVersion.CURRENT)) {
            warnings.accept(folder + " was begun by Crownhead " + Printable.excerpt(current.crownhead())
                    + ", whose players may differ from those of " + CrownheadVersion.CURRENT);
        }
        if (!current.equals(stored)) {
            ManifestFile.write(folder, current);
        }
    }

    private void requireUnused(Map<String, Path> gameFiles) {
        if (Files.exists(folder.resolve(ManifestFile.NAME))) {
            throw new BadInputException(folder + " already holds a match: go on with --resume, or name another folder");
        }
        List<Path> files = new ArrayList<>(gameFiles.values());
        files.addAll(List.of(folder.resolve(REPORT), folder.resolve(Journal.NAME)));
        for (Path file : files) {
            if (Files.exists(file)) {
                throw new BadInputException(file + " exists and would be overwritten: name another folder");
            }
        }
    }
}
