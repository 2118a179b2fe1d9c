package org.crownhead.arena.runner;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.crownhead.annotation.Internal;

/**
 * The games that a runner has begun. It hands each one's result, exactly once, to the thread that began it. Other
 * threads may only {@link #cancel}.
 */
@Internal
public final class RunningGames {
    /** How soon a change in the runner's capacity is noticed. */
    private static final long POLL_MILLIS = 200;

    private final Map<Integer, GameOrder> orders = new HashMap<>();

    /** What other threads queue for the polling one, which passes its receiver of results. */
    private final BlockingQueue<Consumer<Consumer<GameResult>>> events = new LinkedBlockingQueue<>();

    private volatile boolean isCancelled;

    private final GameRunner.Inbox inbox = new GameRunner.Inbox() {
        @Override
        public void finished(GameResult result) {
            events.add(receiver -> receiver.accept(result));
        }

        @Override
        public void failed(Throwable cause) {
            events.add(receiver -> {
                throw cause instanceof RuntimeException unchecked ? unchecked : new CompletionException(cause);
            });
        }
    };

    public int size() {
        return orders.size();
    }

    public void start(GameOrder order, GameRunner runner) {
        orders.put(order.number(), order);
        runner.start(order, inbox);
    }

    /** Waits briefly for a game to end, and passes it on. Throws if the runner has failed. */
    public void poll(BiConsumer<GameOrder, GameResult> finished) throws InterruptedException {
        Consumer<Consumer<GameResult>> event = events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (event != null && !isCancelled) {
            event.accept(result -> {
                GameOrder order = orders.remove(result.number());
                if (order != null) {
                    finished.accept(order, result);
                }
            });
        }
    }

    /** Ends any wait, and drops all later results. */
    public void cancel() {
        isCancelled = true;
        events.add(receiver -> {});
    }

    public boolean isCancelled() {
        return isCancelled;
    }
}
