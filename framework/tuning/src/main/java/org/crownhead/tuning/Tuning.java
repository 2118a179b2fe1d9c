package org.crownhead.tuning;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Random;
import java.util.function.IntFunction;
import org.crownhead.arena.opening.Opening;
import org.crownhead.arena.opening.Openings;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.arena.runner.RunningGames;
import org.crownhead.spi.Keys;
import org.crownhead.spi.Side;

/**
 * Runs a tuning. Each {@linkplain Spsa trial} is a pair of games on one opening, and its result is the wins less the
 * losses. One thread calls {@link #run}, once; others may call {@link #cancel} meanwhile.
 */
public final class Tuning {
    private static final String PLUS = "plus";
    private static final String MINUS = "minus";

    /** Is told of a tuning's progress, on the thread that runs it. */
    public interface Listener {
        /** Takes the state after each pair. */
        void advanced(TuningState state);

        void warned(String warning);
    }

    /** A trial whose games have not both ended. */
    private static final class Pair {
        final Spsa.Trial trial;
        int finished;
        int lead;

        Pair(Spsa.Trial trial) {
            this.trial = trial;
        }
    }

    private final TuningPlan plan;
    private final TuningState before;
    private final Listener listener;
    private final Spsa spsa;
    private final Openings openings;
    private final RunningGames running = new RunningGames();
    private final Queue<GameOrder> waiting = new ArrayDeque<>();
    private final Map<Integer, Pair> unfinished = new HashMap<>();
    private int pairs;
    private long startNanos;

    /** Prepares to go on from a state. Pairs that were unfinished then are played anew. */
    public Tuning(TuningPlan plan, TuningState state, Listener listener) {
        this.plan = plan;
        this.before = state;
        this.listener = listener;
        this.pairs = state.pairs();
        this.openings = Openings.generated(plan.variant(), state.seed(), OptionalInt.empty(), listener::warned);
        this.spsa = new Spsa(
                plan.parameters().stream()
                        .map(parameter -> new Spsa.Range(parameter.min(), parameter.max()))
                        .toList(),
                plan.parameters().stream()
                        .map(parameter -> state.values().get(parameter.id()))
                        .toList());
    }

    /** Plays until the plan's end or until cancelled, and returns the last state. Always closes the runner. */
    public TuningState run(GameRunner runner) throws InterruptedException {
        try (runner) {
            runner.check(
                    plan.contestant(PLUS, before.tuned()), plan.variant().info().id(), plan.conditions());
            startNanos = System.nanoTime();
            while (!running.isCancelled() && (isPairDue() || !unfinished.isEmpty())) {
                while (running.size() < runner.capacity() && (!waiting.isEmpty() || beginPair())) {
                    running.start(waiting.remove(), runner);
                }
                running.poll(this::count);
            }
            return state();
        }
    }

    /** Makes {@link #run} abort the running games and return. */
    public void cancel() {
        running.cancel();
    }

    public boolean isCancelled() {
        return running.isCancelled();
    }

    private boolean isPairDue() {
        return plan.length().progress(pairs + unfinished.size(), elapsed()) < 1;
    }

    /** Queues the games of the next pair, or returns false if there is none. */
    private boolean beginPair() {
        if (!isPairDue()) {
            return false;
        }
        int number = pairs + unfinished.size();
        Random random = new Random(Keys.of(before.seed(), number));
        Spsa.Trial trial = spsa.trial(
                plan.length().progress(number, elapsed()), plan.length().expectedPairs(pairs, elapsed()), random);
        GameOrder.Seat plus = seat(PLUS, trial.plus(), random.nextLong());
        GameOrder.Seat minus = seat(MINUS, trial.minus(), random.nextLong());
        String variant = plan.variant().info().id();
        Opening opening = openings.of(number);
        unfinished.put(number, new Pair(trial));
        waiting.add(new GameOrder(2 * number, variant, opening, plus, minus, plan.conditions()));
        waiting.add(new GameOrder(2 * number + 1, variant, opening, minus, plus, plan.conditions()));
        return true;
    }

    private GameOrder.Seat seat(String name, List<Integer> point, long seed) {
        return new GameOrder.Seat(name, plan.contestant(name, byId(point::get)), seed);
    }

    private void count(GameOrder order, GameResult result) {
        if (!result.fault().isEmpty()) {
            listener.warned("game " + (order.number() + 1) + ", " + result.reason() + ": " + result.fault());
        }
        Pair pair = Objects.requireNonNull(unfinished.get(order.number() / 2));
        Side winner = result.winner();
        if (winner != null) {
            pair.lead += order.seat(winner).name().equals(PLUS) ? 1 : -1;
        }
        if (++pair.finished == 2) {
            unfinished.remove(order.number() / 2);
            spsa.update(pair.trial, pair.lead);
            pairs++;
            listener.advanced(state());
        }
    }

    private TuningState state() {
        return new TuningState(before.seed(), pairs, elapsed().toMillis(), before.start(), byId(spsa::value));
    }

    private Duration elapsed() {
        return before.elapsed().plusNanos(System.nanoTime() - startNanos);
    }

    private <T> Map<String, T> byId(IntFunction<T> values) {
        Map<String, T> byId = new LinkedHashMap<>();
        plan.parameters().forEach(parameter -> byId.put(parameter.id(), values.apply(byId.size())));
        return byId;
    }
}
