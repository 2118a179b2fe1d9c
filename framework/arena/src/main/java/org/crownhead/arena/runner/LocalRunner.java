package org.crownhead.arena.runner;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.crownhead.catalog.Variants;
import org.crownhead.player.PlayerFailure;
import org.crownhead.player.Players;
import org.crownhead.tablebase.store.TableStore;

/** Plays games concurrently in this process, reusing players between games. */
public final class LocalRunner implements GameRunner {
    /**
     * Ctrl-C signals a match and its engines together, and an engine may exit first. A crash is reported after this
     * delay, so that a match that is stopping does not count it as a loss.
     */
    private static final Duration CRASH_DELAY = Duration.ofMillis(500);

    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(3);

    /** Idle players kept in addition to two for each concurrent game: enough to alternate a few variants. */
    private static final int SPARE_PLAYERS = 6;

    private final Variants variants;
    private final Optional<TableStore> tables;
    private final int concurrency;
    private final Spectator spectator;
    private final PlayerThreads threads = new PlayerThreads();
    private final PlayerPool pool;
    private final ExecutorService supervisors;

    /** Creates a runner for {@code concurrency} games at once. */
    public LocalRunner(Variants variants, Players players, int concurrency) {
        this(variants, players, concurrency, Spectator.NONE);
    }

    /** Creates a runner that reports each move to a spectator. */
    public LocalRunner(Variants variants, Players players, int concurrency, Spectator spectator) {
        this.variants = variants;
        this.tables = players.service(TableStore.class);
        this.concurrency = concurrency;
        this.spectator = spectator;
        this.pool =
                new PlayerPool(players.withService(Variants.class, variants), threads, 2 * concurrency + SPARE_PLAYERS);
        this.supervisors = Executors.newFixedThreadPool(concurrency, work -> PlayerThreads.daemon("supervisor", work));
    }

    @Override
    public void check(String player, String variant, Conditions conditions) throws InterruptedException {
        adjudicator(variant, conditions);
        pool.check(
                new PlayerPool.Key(player, variants.get(variant)),
                concurrency,
                Duration.ofMillis(conditions.patienceMillis()));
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
     * Plays one game and blocks until it ends. Thread-safe. A player's failure is a forfeit, never an exception.
     *
     * @throws InterruptedException if the thread is interrupted, which abandons the game
     */
    public GameResult play(GameOrder order) throws InterruptedException {
        GameResult result = new GameTask(
                        order,
                        variants.get(order.variant()),
                        pool,
                        spectator,
                        adjudicator(order.variant(), order.conditions()))
                .supervise(threads);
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
            supervisors.awaitTermination(CLOSE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Fails if a table that the conditions name is missing. */
    private TableAdjudicator adjudicator(String variant, Conditions conditions) {
        return new TableAdjudicator(conditions.adjudication(), variants.get(variant), tables);
    }
}
