package org.crownhead.arena.match;

import org.crownhead.annotation.Internal;
import org.crownhead.arena.metrics.GameMeter;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.arena.runner.RunningGames;
import org.crownhead.catalog.Variants;
import org.crownhead.player.Players;
import org.crownhead.text.BadInputException;

/**
 * Runs a plan: submits its games to a runner, and stores and counts each exactly once. One thread calls {@link #run},
 * once; others may call {@link #results} or {@link #cancel} meanwhile.
 */
public final class Match {
    private final MatchPlan plan;
    private final Variants variants;
    private final MatchListener listener;
    private final ResultTracker tracker;
    private final GameMeter meter;
    private final RunningGames running = new RunningGames();

    public Match(MatchPlan plan, Variants variants, MatchListener listener) {
        this.plan = plan;
        this.variants = variants;
        this.listener = listener;
        this.tracker = new ResultTracker(plan);
        this.meter = new GameMeter(variants);
    }

    /** Plays a plan with the variants and players of the class path, one game at a time, keeping only the results. */
    public static MatchResults play(MatchPlan plan) throws InterruptedException {
        return play(plan, Variants.load());
    }

    /** As {@link #play(MatchPlan)}, with a catalog that may hold the variants of plugins. */
    public static MatchResults play(MatchPlan plan, Variants variants) throws InterruptedException {
        return play(plan, variants, Players.load());
    }

    /** As {@link #play(MatchPlan)}, with catalogs that may hold the variants and the players of plugins. */
    public static MatchResults play(MatchPlan plan, Variants variants, Players players) throws InterruptedException {
        return new Match(plan, variants, MatchListener.NONE).run(new LocalRunner(variants, players, 1), GameStore.NONE);
    }

    /** Returns the results of the games in a store, and plays none. */
    @Internal
    public static MatchResults resultsOf(MatchPlan plan, GameStore store) {
        ResultTracker tracker = new ResultTracker(plan);
        try (store) {
            tracker.restore(store);
        }
        return tracker.results();
    }

    /**
     * Plays the games that are not in the store, until none is left, the SPRT decides, or the match is cancelled.
     * Always closes the runner and the store.
     *
     * @throws BadInputException before any game if a player cannot play a variant, or later if the store fails
     */
    public MatchResults run(GameRunner runner, GameStore store) throws InterruptedException {
        try (store) {
            try (runner) {
                GameOrderFactory orders = new GameOrderFactory(plan, variants, listener::warned);
                checkPlayers(runner);
                tracker.restore(store);
                listener.began(tracker.progress());
                playAll(orders, runner, store);
            }
            MatchResults results = results();
            store.conclude(results);
            return results;
        }
    }

    /** Returns the results of the games finished so far. */
    public MatchResults results() {
        return tracker.results();
    }

    /** Makes {@link #run} abort the running games and return. */
    public void cancel() {
        running.cancel();
    }

    private void checkPlayers(GameRunner runner) throws InterruptedException {
        for (String variant : plan.variants()) {
            for (String player : plan.players()) {
                if (!running.isCancelled()) {
                    runner.check(player, variant, plan.conditions());
                }
            }
        }
    }

    private void playAll(GameOrderFactory orders, GameRunner runner, GameStore store) throws InterruptedException {
        int next = 0;
        while (!running.isCancelled() && !tracker.progress().isComplete()) {
            for (; next < tracker.scheduled() && running.size() < runner.capacity(); next++) {
                if (!tracker.has(next)) {
                    running.start(orders.of(next, tracker.fixture(next)), runner);
                }
            }
            running.poll((order, result) -> count(order, result, store));
        }
    }

    private void count(GameOrder order, GameResult result, GameStore store) {
        store.keep(order, result);
        tracker.add(order.number(), result.outcome());
        tracker.measure(order.number(), meter.measure(order, result));
        listener.finished(order, result, tracker.progress());
    }
}
