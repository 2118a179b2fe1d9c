package org.crownhead.arena.runner;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.crownhead.catalog.Variants;
import org.crownhead.player.PlayerFailure;
import org.crownhead.player.Players;

/** Plays games in this process, several at once, and keeps their players from one game for the next. */
public final class LocalRunner implements GameRunner {
    /**
     * Ctrl-C reaches a match and its engines together, and an engine may die of it first. A crash is held back this
     * long, so that a match that is being stopped does not count it as a loss.
     */
    private static final Duration CRASH_DELAY = Duration.ofMillis(500);

    private static final Duration CLOSING_TIME = Duration.ofSeconds(3);

    /** How many players are kept idle, beside two for each game that can run: enough for a few variants in turn. */
    private static final int SPARE_PLAYERS = 6;

    private final Variants variants;
    private final int concurrency;
    private final Spectator spectator;
    private final GuestThreads threads = new GuestThreads();
    private final PlayerPool pool;
    private final ExecutorService supervisors;

    /** Creates a runner for {@code concurrency} games at once. */
    public LocalRunner(Variants variants, Players players, int concurrency) {
        this(variants, players, concurrency, Spectator.NONE);
    }

    /** Creates a runner whose games are watched. */
    public LocalRunner(Variants variants, Players players, int concurrency, Spectator spectator) {
        this.variants = variants;
        this.concurrency = concurrency;
        this.spectator = spectator;
        this.pool = new PlayerPool(players, threads, 2 * concurrency + SPARE_PLAYERS);
        this.supervisors = Executors.newFixedThreadPool(concurrency, work -> GuestThreads.daemon("supervisor", work));
    }

    @Override
    public void check(String player, String variant, Conditions conditions) throws InterruptedException {
        pool.check(new PlayerPool.Kind(player, variants.get(variant)), Duration.ofMillis(conditions.patienceMillis()));
    }

    @Override
    public int capacity() {
        return concurrency;
    }

    @Override
    public void start(GameOrder order, Inbox inbox) {
        supervisors.execute(() -> {
            try {
                inbox.finished(play(order));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (RuntimeException | Error e) {
                inbox.failed(e);
            }
        });
    }

    /**
     * Plays one game and waits for its end. Any number of threads may do so at once. Whatever a player does costs it at
     * most the game.
     *
     * @throws InterruptedException if the thread is interrupted, which abandons the game
     */
    public GameResult play(GameOrder order) throws InterruptedException {
        GameResult result = new Sitting(order, variants.get(order.variant()), pool, spectator).supervise(threads);
        if (result.reason().equals(PlayerFailure.CRASH)) {
            Thread.sleep(CRASH_DELAY.toMillis());
        }
        return result;
    }

    @Override
    public void close() {
        supervisors.shutdownNow();
        pool.close();
        try {
            supervisors.awaitTermination(CLOSING_TIME.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
