package org.crownhead.cluster.worker;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.game.Variant;
import org.crownhead.player.PlayerSpec;
import org.crownhead.tablebase.store.TableStore;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/** The state of one match or training on a worker: its pooled players and running games, or its generation. */
public final class WorkerSession implements AutoCloseable {
    private final GameRunner runner;
    private final PlayerSpecPolicy policy;
    private final Optional<TableStore> tables;
    private final Map<Thread, CompletableFuture<GameResult>> running = new ConcurrentHashMap<>();

    private volatile @Nullable SelfPlayGeneration generation;

    // Guarded by this.
    private boolean isClosed;

    public WorkerSession(GameRunner runner, PlayerSpecPolicy policy, Optional<TableStore> tables) {
        this.tables = tables;
        this.runner = runner;
        this.policy = policy;
    }

    /** Returns a copy of an order with each player's spec mapped by a function. */
    public static GameOrder mapPlayers(GameOrder order, UnaryOperator<String> players) {
        UnaryOperator<GameOrder.Seat> seats =
                seat -> new GameOrder.Seat(seat.name(), players.apply(seat.player()), seat.seed());
        return new GameOrder(
                order.number(),
                order.variant(),
                order.opening(),
                seats.apply(order.white()),
                seats.apply(order.black()),
                order.conditions());
    }

    void check(Message.Check check) throws InterruptedException {
        runner.check(resolve(check.player()), check.fingerprint().variant(), check.conditions());
    }

    void prepare(Message.Prepare request, Variant<?> variant) {
        generation = new SelfPlayGeneration(request, variant, tables);
    }

    /** Plays a game of self-play with the weights that were last prepared, and returns its samples' bytes. */
    byte[] selfPlay(long seed) {
        SelfPlayGeneration present = generation;
        if (present == null) {
            throw new BadInputException("it was asked for self-play before it had the weights");
        }
        return present.play(seed);
    }

    /**
     * Plays a game.
     *
     * @throws CancellationException if the session is closed first
     */
    GameResult play(GameOrder order) throws InterruptedException, ExecutionException {
        CompletableFuture<GameResult> game = new CompletableFuture<>();
        try {
            start(mapPlayers(order, this::resolve), game);
            return game.get();
        } finally {
            running.remove(Thread.currentThread());
        }
    }

    /** Cancels the games before closing their players, so that the shutdown is not scored as a forfeit. */
    @Override
    public void close() {
        synchronized (this) {
            isClosed = true;
        }
        running.values().forEach(game -> game.cancel(false));
        runner.close();
    }

    private synchronized void start(GameOrder order, CompletableFuture<GameResult> game) {
        if (isClosed) {
            throw new CancellationException();
        }
        running.put(Thread.currentThread(), game);
        runner.start(order, new GameRunner.Inbox() {
            @Override
            public void finished(GameResult result) {
                game.complete(result);
            }

            @Override
            public void failed(Throwable cause) {
                game.completeExceptionally(cause);
            }
        });
    }

    private String resolve(String player) {
        return policy.resolve(PlayerSpec.parse(player)).toString();
    }
}
