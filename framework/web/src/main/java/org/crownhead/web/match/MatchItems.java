package org.crownhead.web.match;

import io.javalin.http.ConflictResponse;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.crownhead.arena.folder.MatchSnapshot;
import org.crownhead.arena.folder.MatchSnapshot.StoredGame;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.match.Progress;
import org.crownhead.records.file.GameFormat;
import org.crownhead.web.library.Download;
import org.crownhead.web.library.ItemFolders;
import org.crownhead.web.library.ItemKind;
import org.crownhead.web.library.ItemSummary;
import org.crownhead.web.library.ItemSummary.State;

/** The kept matches as items of the library. */
record MatchItems(KeptMatches matches) implements ItemKind {
    @Inject
    MatchItems {}

    @Override
    public ItemFolders folders() {
        return matches.folders();
    }

    @Override
    public String page(String id) {
        return "/match.html?match=" + id;
    }

    @Override
    public ItemSummary describe(String id) {
        return matches.starting(id)
                .map(plan -> new ItemSummary(MatchWords.title(plan), plan.variants(), "Starting", State.RUNNING))
                .orElseGet(() -> describeFolder(id));
    }

    /** Returns the games by their numbers, as PDN if all are draughts. Each names its variant, so they can be mixed. */
    @Override
    public Download download(String id) {
        MatchSnapshot snapshot = matches.snapshot(id);
        List<StoredGame> games = snapshot.games().stream()
                .sorted(Comparator.comparingInt(StoredGame::number))
                .toList();
        if (games.isEmpty()) {
            throw new ConflictResponse("no game of this match has ended yet");
        }
        boolean isPdn = games.stream().allMatch(game -> snapshot.formatOf(game) == GameFormat.PDN);
        return Download.ofText(
                MatchWords.title(snapshot.plan()) + (isPdn ? GameFormat.PDN : GameFormat.PGN).extension(),
                games.stream().map(snapshot::textOf).collect(Collectors.joining()));
    }

    @Override
    public void release(String id) {
        try {
            matches.forget(id);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ConflictResponse("the server is stopping");
        }
    }

    private ItemSummary describeFolder(String id) {
        boolean isRunning = MatchSnapshot.isRunning(folders().get(id));
        MatchResults results = matches.snapshot(id).results();
        Progress progress = results.progress();
        return new ItemSummary(
                MatchWords.title(results.plan()),
                results.plan().variants(),
                progress.isComplete()
                        ? MatchWords.result(results)
                        : progress.played() + " of " + progress.planned() + " games",
                isRunning ? State.RUNNING : progress.isComplete() ? State.FINISHED : State.UNFINISHED);
    }
}
