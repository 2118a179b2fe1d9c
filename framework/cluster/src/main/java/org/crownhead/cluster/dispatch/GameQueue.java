package org.crownhead.cluster.dispatch;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * The games that wait to be sent, in batches sized by how long the last took. A remote call costs as much as many quick
 * games, while slow games are best sent singly, to whichever slot is free. Not thread-safe.
 */
final class GameQueue<O, R> {
    private static final int MAX_BATCH = 256;

    /** A game, the receivers of its result and of a failure, and the number of times that sending it has failed. */
    record Entry<O, R>(O order, Consumer<R> finished, Consumer<RuntimeException> failed, int retries) {
        Entry<O, R> retried() {
            return new Entry<>(order, finished, failed, retries + 1);
        }
    }

    private final Deque<Entry<O, R>> entries = new ArrayDeque<>();
    private final long targetNanos;
    private int batchSize = 1;

    /** Aims at half of the time that a worker allows a batch, so that few are cut short. */
    GameQueue(Duration timeLimit) {
        this.targetNanos = timeLimit.toNanos() / 2;
    }

    void add(Entry<O, R> game) {
        entries.addLast(game);
    }

    void clear() {
        entries.clear();
    }

    /** Returns games to the front of the queue, in their order. */
    void putBack(List<Entry<O, R>> games) {
        for (int i = games.size() - 1; i >= 0; i--) {
            entries.addFirst(games.get(i));
        }
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    boolean hasFullBatch() {
        return entries.size() >= batchSize;
    }

    List<Entry<O, R>> takeBatch() {
        List<Entry<O, R>> batch = new ArrayList<>();
        while (batch.size() < batchSize && !entries.isEmpty()) {
            batch.add(entries.removeFirst());
        }
        return batch;
    }

    /** Sizes the next batches. They at most double, since one quick game may be a forfeit among slow ones. */
    void observe(int games, long nanos) {
        long fitting = games * targetNanos / Math.max(1, nanos);
        batchSize = (int) Math.max(1, Math.min(fitting, Math.min(2 * batchSize, MAX_BATCH)));
    }

    /** Returns how many games keep a slot busy: with quick ones, a batch to play and another ready to be sent. */
    int gamesPerSlot() {
        return batchSize == 1 ? 1 : 2 * batchSize;
    }
}
