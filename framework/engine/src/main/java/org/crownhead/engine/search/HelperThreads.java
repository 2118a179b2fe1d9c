package org.crownhead.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator;
import org.crownhead.engine.time.TimeManager;
import org.crownhead.game.Game;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;

/** Lazy SMP: extra threads search the same position in other move orders, and share only the transposition table. */
final class HelperThreads implements AutoCloseable {
    private final AtomicBoolean done = new AtomicBoolean();
    private final List<RootSearch> searches = new ArrayList<>();
    private final List<CompletableFuture<?>> running = new ArrayList<>();

    HelperThreads(Game game, List<ThreadData> threads, RandomGenerator random) {
        Monitor untilDone = new Monitor() {
            @Override
            public boolean shouldStop() {
                return done.get();
            }
        };
        for (ThreadData thread : threads) {
            RootSearch search =
                    new RootSearch(game.toPosition(), thread, new TimeManager(Limits.NONE, untilDone), random);
            searches.add(search);
            running.add(CompletableFuture.runAsync(() -> search.run(1, () -> {}), HelperThreads::start));
        }
    }

    /** Returns the approximate node count: it is read without synchronization. */
    long nodes() {
        return searches.stream().mapToLong(RootSearch::nodes).sum();
    }

    @Override
    public void close() {
        done.set(true);
        running.forEach(CompletableFuture::join);
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "search helper");
        thread.setDaemon(true);
        thread.start();
    }
}
