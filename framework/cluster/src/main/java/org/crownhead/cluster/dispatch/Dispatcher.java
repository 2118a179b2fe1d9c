package org.crownhead.cluster.dispatch;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.crownhead.cluster.rpc.Causes;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Submits the games of a match or a training to Ignite from its own thread, so that the caller never blocks on the network. Each slot plays
 * one batch at a time. Ignite fails a batch over only among the workers present at submission; if all of those leave,
 * its games are queued here again.
 */
public final class Dispatcher<O, R> implements AutoCloseable {
    private static final long TICK_MILLIS = 100;

    /** How long games wait for others to fill their batch. */
    private static final long LINGER_MILLIS = 10;

    /** Retries of a game after errors other than the loss of a worker, before it fails. */
    private static final int MAX_RETRIES = 5;

    private final WorkerClient client;
    private final Workload<O, R> workload;
    private final int maxSlots;
    private final ScheduledThreadPoolExecutor executor;
    private final Future<?> ticker;
    private volatile int capacity;
    private volatile boolean isStarted;

    // Confined to the executor's thread.
    private final WorkerRegistry registry;
    private final GameQueue<O, R> queue;
    private int slots;
    private int running;
    private boolean isLingering;
    private @Nullable Consumer<List<String>> onChecked;
    private @Nullable Runnable onDrained;

    /** Takes a limit on concurrent games, in addition to the workers' own. */
    public Dispatcher(
            WorkerClient client,
            Workload<O, R> workload,
            int maxSlots,
            Consumer<String> notes,
            Consumer<String> warnings) {
        this.client = client;
        this.workload = workload;
        this.queue = new GameQueue<>(workload.timeLimit());
        this.maxSlots = maxSlots;
        this.executor = new ScheduledThreadPoolExecutor(1, Dispatcher::daemon, new ThreadPoolExecutor.DiscardPolicy());
        this.registry =
                new WorkerRegistry(client, workload.noun(), notes, warnings, () -> executor.execute(this::tick));
        this.ticker = executor.scheduleWithFixedDelay(this::tick, 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /**
     * Adds a check that every worker must pass, and waits until the current workers have run it.
     *
     * @throws BadInputException if there are workers and all are rejected
     */
    public void addCheck(Message check) throws InterruptedException {
        addCheck(check, () -> {});
    }

    private void addCheck(Message check, Runnable first) throws InterruptedException {
        BlockingQueue<List<String>> response = new ArrayBlockingQueue<>(1);
        executor.execute(() -> {
            first.run();
            registry.addCheck(check);
            onChecked = response::add;
            tick();
        });
        List<String> rejections = null;
        while (rejections == null) {
            requireAlive();
            rejections = response.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
        }
        if (!rejections.isEmpty()) {
            throw new BadInputException(
                    "no worker can play this " + workload.noun() + ": " + String.join("; ", rejections));
        }
    }

    /** As {@link #addCheck}, and a worker that joins later gets this check alone. */
    void replaceChecks(Message check) throws InterruptedException {
        addCheck(check, registry::forgetChecks);
    }

    /** Returns how many games keep the workers busy. The first call starts the reporting of worker changes. */
    public int capacity() {
        requireAlive();
        isStarted = true;
        return capacity;
    }

    /** Queues a game. Its result, or a failure that ends all games, is passed on from the dispatcher's thread. */
    public void start(O order, Consumer<R> finished, Consumer<RuntimeException> failed) {
        executor.execute(() -> {
            queue.add(new GameQueue.Entry<>(order, finished, failed, 0));
            send();
        });
    }

    /** Drops the games that no worker has, and calls back once the others have ended or were lost. */
    void drain(Runnable drained) {
        executor.execute(() -> {
            onDrained = drained;
            send();
        });
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }

    void requireAlive() {
        if (ticker.isDone()) {
            throw new BadInputException(
                    "the " + workload.noun() + " was cut off from the cluster; " + workload.resumeAdvice());
        }
    }

    private void tick() {
        registry.update();
        slots = Math.min(maxSlots, registry.slots());
        capacity = slots * queue.gamesPerSlot();
        if (onChecked != null && registry.isChecked()) {
            onChecked.accept(slots == 0 ? registry.rejections() : List.of());
            onChecked = null;
        }
        if (isStarted) {
            registry.reportChanges();
        }
        send();
    }

    private void send() {
        if (onDrained != null) {
            queue.clear();
            if (running == 0) {
                onDrained.run();
                onDrained = null;
            }
        }
        while (running < slots && queue.hasFullBatch()) {
            sendBatch();
        }
        if (running < slots && !queue.isEmpty() && !isLingering) {
            isLingering = true;
            Future<?> unused = executor.schedule(this::endLinger, LINGER_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void endLinger() {
        isLingering = false;
        if (running < slots && !queue.isEmpty() && onDrained == null) {
            sendBatch();
        }
    }

    private void sendBatch() {
        List<GameQueue.Entry<O, R>> batch = queue.takeBatch();
        running++;
        Future<?> unused = client.call(registry.accepted(), workload.request(orders(batch)))
                .whenCompleteAsync((response, failure) -> receive(batch, response, failure), executor);
    }

    private void receive(List<GameQueue.Entry<O, R>> batch, @Nullable Message response, @Nullable Throwable failure) {
        running--;
        if (response instanceof Message.BatchResult played) {
            deliver(batch, played);
        } else if (response instanceof Message.Failed failed) {
            fail(batch, "failed on worker " + failed.worker() + ": " + failed.reason(), null);
        } else if (failure == null || WorkerClient.isWorkerLoss(failure)) {
            // Sent again by the next tick, which first learns who is left.
            queue.putBack(batch);
        } else if (batch.get(0).retries() < MAX_RETRIES) {
            queue.putBack(batch.stream().map(GameQueue.Entry::retried).toList());
        } else {
            fail(batch, "could not be sent to a worker: " + Causes.describe(failure), failure);
        }
    }

    private void deliver(List<GameQueue.Entry<O, R>> batch, Message.BatchResult played) {
        List<R> results;
        try {
            results = workload.results(played);
            queue.putBack(batch.subList(results.size(), batch.size()));
        } catch (RuntimeException e) {
            fail(batch, "got an invalid answer: " + e.getMessage(), e);
            return;
        }
        queue.observe(results.size(), played.nanos());
        capacity = slots * queue.gamesPerSlot();
        for (int i = 0; i < results.size(); i++) {
            batch.get(i).finished().accept(results.get(i));
        }
        send();
    }

    private void fail(List<GameQueue.Entry<O, R>> batch, String problem, @Nullable Throwable cause) {
        batch.get(0)
                .failed()
                .accept(new BadInputException(workload.describe(orders(batch)) + " " + Printable.line(problem), cause));
    }

    private List<O> orders(List<GameQueue.Entry<O, R>> batch) {
        return batch.stream().map(GameQueue.Entry::order).toList();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "cluster dispatcher");
        thread.setDaemon(true);
        return thread;
    }
}
