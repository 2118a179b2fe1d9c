package org.crownhead.study;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.crownhead.game.Variant;
import org.crownhead.player.Limits;
import org.crownhead.player.Player;
import org.crownhead.records.GameRecord;
import org.crownhead.study.review.Analyst;

/** Studies games on several threads, each game with a new player, so that no result depends on their number. */
public final class StudyPool implements AutoCloseable {
    private static final int STOP_SECONDS = 10;

    private final Function<Variant<?>, Player> players;
    private final Limits limits;
    private final long seed;
    private final boolean findsPuzzles;
    private final ExecutorService executor;
    private final DoubleAdder pliesDone = new DoubleAdder();
    private volatile boolean isStopped;

    public StudyPool(
            Function<Variant<?>, Player> players, Limits limits, long seed, boolean findsPuzzles, int threads) {
        this.players = players;
        this.limits = limits;
        this.seed = seed;
        this.findsPuzzles = findsPuzzles;
        this.executor = Executors.newFixedThreadPool(threads);
    }

    /** Queues a game. Its future fails with {@link CancellationException} as the cause if the pool is stopped first. */
    public Future<GameStudy> submit(GameRecord record) {
        return executor.submit(() -> study(record));
    }

    /** Returns how much has been done, counted in plies of the games. */
    public long pliesDone() {
        return Math.round(pliesDone.sum());
    }

    /** Ends every study at its next search. It may be called from any thread. */
    public void stop() {
        isStopped = true;
    }

    /** Stops, and waits for the players to be closed. */
    @Override
    public void close() {
        stop();
        executor.shutdownNow();
        try {
            boolean unused = executor.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private GameStudy study(GameRecord record) throws InterruptedException {
        Progress progress = new Progress(record.plies().size());
        progress.accept(0);
        try (Player player = players.apply(record.variant())) {
            player.newGame(seed);
            return GameStudy.of(record, new Analyst(player, limits), findsPuzzles, progress);
        } finally {
            progress.accept(1);
        }
    }

    /** Adds one game's progress to the pool's, and ends its study once the pool is stopped. */
    private final class Progress implements DoubleConsumer {
        private final int plies;
        private double reported;

        Progress(int plies) {
            this.plies = plies;
        }

        @Override
        public void accept(double done) {
            if (isStopped && done < 1) {
                throw new CancellationException();
            }
            pliesDone.add((done - reported) * plies);
            reported = done;
        }
    }
}
