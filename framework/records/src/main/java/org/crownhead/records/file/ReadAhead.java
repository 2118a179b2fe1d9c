package org.crownhead.records.file;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Parses the next few games on another thread while the caller replays these, since the two take about as long. A short
 * text starts no thread, and the thread of a reader that is dropped ends by itself.
 */
final class ReadAhead implements Drafts {
    /** In units of {@link Draft#size}: some dozens of games, which die young and so cost the collector little. */
    private static final int BATCH = 16_000;

    private static final int HUGE = 8 * BATCH;

    private final Drafts drafts;
    private final ThreadPoolExecutor parser =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "game parser");
                thread.setDaemon(true);
                return thread;
            });
    private Batch current = new Batch(new ArrayDeque<>(), 0, false, null);
    private @Nullable CompletableFuture<Batch> coming;

    /** Games in order, and then perhaps the end of the text or a failure to read on. */
    private record Batch(
            Deque<Draft> games,
            int size,
            boolean isLast,
            @Nullable RuntimeException failure) {}

    ReadAhead(Drafts drafts) {
        this.drafts = drafts;
    }

    @Override
    public @Nullable Draft next() {
        if (current.games().isEmpty() && !current.isLast()) {
            current = coming == null ? readBatch() : coming.join();
            // Huge games are held one at a time, to keep within a small heap.
            coming = current.isLast() || current.size() > HUGE
                    ? null
                    : CompletableFuture.supplyAsync(this::readBatch, parser);
        }
        RuntimeException failure = current.failure();
        if (failure != null && current.games().isEmpty()) {
            throw failure;
        }
        return current.games().poll();
    }

    private Batch readBatch() {
        Deque<Draft> games = new ArrayDeque<>();
        int size = 0;
        try {
            while (size < BATCH) {
                Draft game = drafts.next();
                if (game == null) {
                    return new Batch(games, size, true, null);
                }
                games.add(game);
                size += game.size() + 1;
            }
            return new Batch(games, size, false, null);
        } catch (RuntimeException e) {
            return new Batch(games, size, true, e);
        }
    }
}
