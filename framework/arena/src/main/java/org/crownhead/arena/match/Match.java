package org.crownhead.arena.match;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.player.Players;
import org.crownhead.text.BadInputException;

/**
 * Runs a plan: hands its games to a runner, and keeps and counts each exactly once. One thread runs it, once; any other
 * may ask for its {@link #results} or {@link #cancel} it meanwhile.
 */
public final class Match {
    /** How soon a change in the runner's capacity is noticed. */
    private static final long POLL_MILLIS = 200;

    private final MatchPlan plan;
    private final Variants variants;
    private final MatchListener listener;
    private final Ledger ledger;
    private final Map<Integer, GameOrder> underWay = new HashMap<>();

    /** Work that other threads leave for the one that runs the match. */
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();

    private volatile boolean isCancelled;

    public Match(MatchPlan plan, Variants variants, MatchListener listener) {
        this.plan = plan;
        this.variants = variants;
        this.listener = listener;
        this.ledger = new Ledger(plan);
    }

    /** Plays a plan with the variants and players of the class path, one game at a time, keeping only the results. */
    public static MatchResults play(MatchPlan plan) throws InterruptedException {
        Variants variants = Variants.load();
        return new Match(plan, variants, MatchListener.NONE)
                .run(new LocalRunner(variants, Players.load(), 1), GameStore.NONE);
    }

    /**
     * Plays the games that the store does not hold yet, until none is left, the test decides, or the match is
     * cancelled. Closes the runner and the store, however it ends.
     *
     * @throws BadInputException before any game if a player cannot play a variant, or later if the store fails
     */
    public MatchResults run(GameRunner runner, GameStore store) throws InterruptedException {
        try (store) {
            try (runner) {
                Orders orders = new Orders(plan, variants, listener::warned);
                checkPlayers(runner);
                store.open(plan, ledger::add);
                listener.began(ledger.progress());
                playAll(orders, runner, store);
            }
            MatchResults results = results();
            store.conclude(results);
            return results;
        }
    }

    /** Returns the results of the games finished so far. */
    public MatchResults results() {
        return ledger.results();
    }

    /** Makes {@link #run} abandon the games under way and return. */
    public void cancel() {
        isCancelled = true;
        events.add(() -> {});
    }

    private void checkPlayers(GameRunner runner) throws InterruptedException {
        for (String variant : plan.variants()) {
            for (String player : plan.players()) {
                if (!isCancelled) {
                    runner.check(player, variant, plan.conditions());
                }
            }
        }
    }

    private void playAll(Orders orders, GameRunner runner, GameStore store) throws InterruptedException {
        GameRunner.Inbox inbox = inbox(store);
        long planned = ledger.progress().planned();
        int next = 0;
        while (!isCancelled && !ledger.progress().isComplete()) {
            for (; next < planned && underWay.size() < runner.capacity(); next++) {
                if (!ledger.has(next)) {
                    GameOrder order = orders.of(next);
                    underWay.put(next, order);
                    runner.start(order, inbox);
                }
            }
            Runnable event = events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (event != null && !isCancelled) {
                event.run();
            }
        }
    }

    private GameRunner.Inbox inbox(GameStore store) {
        return new GameRunner.Inbox() {
            @Override
            public void finished(GameResult result) {
                events.add(() -> count(result, store));
            }

            @Override
            public void failed(Throwable cause) {
                events.add(() -> {
                    throw cause instanceof RuntimeException unchecked ? unchecked : new CompletionException(cause);
                });
            }
        };
    }

    private void count(GameResult result, GameStore store) {
        GameOrder order = underWay.remove(result.number());
        if (order != null) {
            store.keep(order, result);
            ledger.add(order.number(), result.outcome());
            listener.finished(order, result, ledger.progress());
        }
    }
}
