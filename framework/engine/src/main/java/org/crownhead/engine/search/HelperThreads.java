package org.crownhead.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator;
import org.crownhead.game.Game;
import org.crownhead.player.Limits;

/** Further threads that search the same position in other orders, and help only by filling the shared table. */
final class HelperThreads implements AutoCloseable {
    private final AtomicBoolean done = new AtomicBoolean();
    private final List<Search> searches = new ArrayList<>();
    private final List<CompletableFuture<?>> running = new ArrayList<>();

    HelperThreads(Game game, List<Search.Tools> tools, RandomGenerator random) {
        for (Search.Tools own : tools) {
            Search search = new Search(game.toPosition(), own, new Budget(Limits.NONE, done::get), random);
            searches.add(search);
            running.add(CompletableFuture.runAsync(() -> search.run(1, () -> {}), HelperThreads::start));
        }
    }

    /** Returns about how many nodes they have visited: the counts are read without waiting for them. */
    long nodes() {
        return searches.stream().mapToLong(Search::nodes).sum();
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
