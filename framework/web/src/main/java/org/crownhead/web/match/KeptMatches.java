package org.crownhead.web.match;

import io.javalin.http.ConflictResponse;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.crownhead.arena.folder.MatchFolder;
import org.crownhead.arena.folder.MatchSnapshot;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.Progress;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Thrown;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.WarningListener;
import org.crownhead.web.library.ItemFolders;
import org.crownhead.web.library.LibraryFolder;

/**
 * The library's matches. Each is a {@link MatchFolder}, whose lock lets one process at a time play it. This server knows
 * nothing else of a match, except the boards of those that it is playing.
 */
final class KeptMatches {
    private final ItemFolders folders;
    private final InstalledVariants variants;
    private final MatchLauncher launcher;
    private final WarningListener warnings;

    /** By id: the runs under way, and those that failed. */
    private final Map<String, WatchedRun> runs = new ConcurrentHashMap<>();

    private record WatchedRun(MatchPlan plan, MatchRun run, LiveBoards boards) {}

    @Inject
    KeptMatches(LibraryFolder library, InstalledVariants variants, MatchLauncher launcher, WarningListener warnings) {
        this.folders = library.folders("matches");
        this.variants = variants;
        this.launcher = launcher;
        this.warnings = warnings;
    }

    /** Starts a match, and returns its id. One that is refused leaves nothing behind. */
    String start(MatchPlan plan, Duration pause) throws InterruptedException {
        String id = folders.create();
        try {
            launch(id, plan, MatchFolder.create(folders.get(id), variants.current()), pause)
                    .awaitStart();
        } catch (RuntimeException e) {
            runs.remove(id);
            folders.delete(id);
            throw e;
        }
        return id;
    }

    /** Plays the games that a match lacks. If this server is playing it already, only the pause changes. */
    void resume(String id, Duration pause) throws InterruptedException {
        Path folder = folders.get(id);
        MatchPlan plan = MatchFolder.planOf(folder);
        if (!MatchPlayers.areListed(plan.players())) {
            throw new BadInputException("this match has players that only the command line can start:"
                    + " go on with crownhead match --resume and its folder");
        }
        requireNotElsewhere(id);
        MatchRun run = launch(id, plan, MatchFolder.resume(folder, variants.current(), warnings::warn), pause);
        run.setPause(pause);
        run.awaitStart();
    }

    void setPause(String id, Duration pause) {
        running(id).ifPresent(watched -> watched.run().setPause(pause));
    }

    /** Stops a match, unless it is stopped. Its unfinished games are played again when it is resumed. */
    void stop(String id) throws InterruptedException {
        requireNotElsewhere(id);
        Optional<WatchedRun> watched = running(id);
        if (watched.isPresent()) {
            watched.get().run().stop();
        }
    }

    /** Stops a match that is about to be deleted. */
    void forget(String id) throws InterruptedException {
        stop(id);
        runs.remove(id);
    }

    void stopAll() throws InterruptedException {
        for (WatchedRun watched : runs.values()) {
            watched.run().stop();
        }
    }

    MatchSnapshot snapshot(String id) {
        return new MatchSnapshot(folders.get(id));
    }

    MatchStatusJson status(String id) {
        Optional<WatchedRun> watched = running(id);
        if (watched.isPresent()) {
            MatchRun run = watched.get().run();
            Progress progress =
                    run.progress().orElseGet(() -> snapshot(id).results().progress());
            return new MatchStatusJson(
                    "running",
                    progress.played(),
                    progress.planned(),
                    run.pause().toMillis(),
                    watched.get().boards().boards(),
                    null);
        }
        // The lock is tested first, so that a match that ends meanwhile does not seem stopped.
        boolean isRunning = MatchSnapshot.isRunning(folders.get(id));
        Progress progress = snapshot(id).results().progress();
        String state = isRunning ? "running" : progress.isComplete() ? "finished" : "stopped";
        String failure = Optional.ofNullable(runs.get(id))
                .filter(last -> state.equals("stopped"))
                .map(WatchedRun::run)
                // A run that never began has told its request why.
                .filter(last -> last.progress().isPresent())
                .flatMap(MatchRun::failure)
                .map(thrown -> thrown instanceof BadInputException ? thrown.getMessage() : Thrown.describe(thrown))
                .orElse(null);
        return new MatchStatusJson(state, progress.played(), progress.planned(), null, List.of(), failure);
    }

    /** Returns the plan of a match whose players are still being checked, and whose folder may be empty. */
    Optional<MatchPlan> starting(String id) {
        return running(id).filter(watched -> watched.run().progress().isEmpty()).map(WatchedRun::plan);
    }

    ItemFolders folders() {
        return folders;
    }

    /** Returns the match's run on this server, after launching one if there is none. */
    private synchronized MatchRun launch(String id, MatchPlan plan, MatchFolder store, Duration pause) {
        runs.values()
                .removeIf(last -> last.run().hasEnded() && last.run().failure().isEmpty());
        WatchedRun watched = running(id).orElseGet(() -> {
            LiveBoards boards = new LiveBoards();
            return new WatchedRun(plan, launcher.launch(plan, store, boards, pause), boards);
        });
        runs.put(id, watched);
        return watched.run();
    }

    private Optional<WatchedRun> running(String id) {
        return Optional.ofNullable(runs.get(id))
                .filter(watched -> !watched.run().hasEnded());
    }

    private synchronized void requireNotElsewhere(String id) {
        Path folder = folders.get(id);
        if (running(id).isEmpty() && MatchSnapshot.isRunning(folder)) {
            throw new ConflictResponse("another server or a command is playing this match: stop it there");
        }
    }
}
