package org.crownhead.cluster.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.crownhead.catalog.Variants;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.cluster.rpc.RemoteCallTask;
import org.crownhead.cluster.rpc.VariantFingerprint;
import org.crownhead.cluster.rpc.WorkerInfo;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Thrown;

/** Handles the requests that reach a worker, with one session for each client: a match or a training. Thread-safe. */
public final class WorkerService implements RemoteCallTask.Handler, AutoCloseable {
    private interface GamePlayer<O, R> {
        R play(O order) throws InterruptedException, ExecutionException;
    }

    private final String name;
    private final Semaphore slots;
    private final Variants variants;
    private final Supplier<WorkerSession> sessionFactory;
    private final Predicate<UUID> isPresent;
    private final Consumer<String> notes;
    private final Consumer<String> warnings;
    private final Map<String, VariantFingerprint> fingerprints = new ConcurrentHashMap<>();

    // Guarded by this.
    private final Map<UUID, WorkerSession> sessions = new HashMap<>();
    private boolean isClosed;

    /** Creates a service that serves a client while {@code isPresent} finds its node in the cluster. */
    public WorkerService(
            WorkerInfo info,
            Variants variants,
            Supplier<WorkerSession> sessionFactory,
            Predicate<UUID> isPresent,
            Consumer<String> notes,
            Consumer<String> warnings) {
        this.name = info.name();
        this.slots = new Semaphore(info.slots(), true);
        this.variants = variants;
        this.sessionFactory = sessionFactory;
        this.isPresent = isPresent;
        this.notes = notes;
        this.warnings = warnings;
    }

    @Override
    public Message handle(UUID client, Message request) throws InterruptedException {
        try {
            return answer(client, request);
        } catch (CancellationException e) {
            throw e;
        } catch (ExecutionException e) {
            return failed(Objects.requireNonNullElse(e.getCause(), e));
        } catch (RuntimeException | LinkageError e) {
            return failed(e);
        }
    }

    /** Aborts the games of a client that has left, and closes its players. */
    public void closeSession(UUID client) {
        WorkerSession session;
        synchronized (this) {
            session = sessions.remove(client);
        }
        if (session != null) {
            session.close();
            notes.accept("A match or training has left");
        }
    }

    @Override
    public void close() {
        List<WorkerSession> all;
        synchronized (this) {
            isClosed = true;
            all = List.copyOf(sessions.values());
            sessions.clear();
        }
        all.parallelStream().forEach(WorkerSession::close);
    }

    private Message answer(UUID client, Message request) throws InterruptedException, ExecutionException {
        if (request instanceof Message.Play play) {
            return playBatch(
                    play.orders(),
                    Message.Play.TIME_LIMIT,
                    order -> sessionOf(client).play(order).withWorker(name),
                    Message.Played::new);
        }
        if (request instanceof Message.SelfPlay selfPlay) {
            return playBatch(
                    selfPlay.seeds(),
                    Message.SelfPlay.TIME_LIMIT,
                    seed -> sessionOf(client).selfPlay(seed),
                    (games, nanos) -> new Message.Samples(name, games, nanos));
        }
        if (request instanceof Message.Prepare prepare) {
            fingerprintOf(prepare.variant()).requireSameRules(prepare.rules(), "training");
            sessionOf(client).prepare(prepare, variants.get(prepare.variant()));
        } else {
            Message.Check check = (Message.Check) request;
            fingerprintOf(check.fingerprint().variant()).requireSame(check.fingerprint());
            sessionOf(client).check(check);
        }
        return new Message.Passed();
    }

    /** Waits for a free slot, since all clients share this worker's slots, and plays the first games of a batch. */
    private <O, R> Message playBatch(
            List<O> orders, Duration timeLimit, GamePlayer<O, R> player, BiFunction<List<R>, Long, Message> response)
            throws InterruptedException, ExecutionException {
        slots.acquire();
        try {
            List<R> results = new ArrayList<>();
            long start = System.nanoTime();
            long elapsed = 0;
            while (results.size() < orders.size() && elapsed < timeLimit.toNanos()) {
                results.add(player.play(orders.get(results.size())));
                elapsed = System.nanoTime() - start;
            }
            return response.apply(results, elapsed);
        } finally {
            slots.release();
        }
    }

    private VariantFingerprint fingerprintOf(String variant) {
        return fingerprints.computeIfAbsent(variant, id -> VariantFingerprint.of(variants.get(id)));
    }

    private synchronized WorkerSession sessionOf(UUID client) {
        if (isClosed || !isPresent.test(client)) {
            throw new CancellationException();
        }
        return sessions.computeIfAbsent(client, id -> {
            notes.accept("A match or training has come");
            return sessionFactory.get();
        });
    }

    private Message failed(Throwable cause) {
        String reason = Printable.line(
                cause instanceof BadInputException ? String.valueOf(cause.getMessage()) : Thrown.describe(cause));
        warnings.accept("this worker cannot serve a match or training: " + reason);
        return new Message.Failed(name, reason);
    }
}
