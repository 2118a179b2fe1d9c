package org.crownhead.cluster;

import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.player.PlayerSpec;

/** One match's part of a worker: its players, which are kept from game to game, and its games under way. */
final class Booth implements AutoCloseable {
    private final GameRunner runner;
    private final HouseRules rules;
    private final Map<String, String> admitted = new ConcurrentHashMap<>();
    private final Map<Thread, CompletableFuture<GameResult>> underWay = new ConcurrentHashMap<>();

    // Guarded by this.
    private boolean isClosed;

    Booth(GameRunner runner, HouseRules rules) {
        this.runner = runner;
        this.rules = rules;
    }

    /** Returns an order with other text for each player. */
    static GameOrder recast(GameOrder order, UnaryOperator<String> players) {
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

    void check(Message.Trial trial) throws InterruptedException {
        runner.check(admit(trial.player()), trial.edition().variant(), trial.conditions());
    }

    /**
     * Plays a game.
     *
     * @throws CancellationException if the booth is closed first
     */
    GameResult play(GameOrder order) throws InterruptedException, ExecutionException {
        CompletableFuture<GameResult> game = new CompletableFuture<>();
        try {
            start(recast(order, this::admit), game);
            return game.get();
        } finally {
            underWay.remove(Thread.currentThread());
        }
    }

    /** Gives the games up before it ends their players, so that no player is seen to lose by it. */
    @Override
    public void close() {
        synchronized (this) {
            isClosed = true;
        }
        underWay.values().forEach(game -> game.cancel(false));
        runner.close();
    }

    private synchronized void start(GameOrder order, CompletableFuture<GameResult> game) {
        if (isClosed) {
            throw new CancellationException();
        }
        underWay.put(Thread.currentThread(), game);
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

    private String admit(String player) {
        return admitted.computeIfAbsent(
                player, text -> rules.admit(PlayerSpec.parse(text)).toString());
    }
}
