package org.crownhead.conformance;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.crownhead.text.Thrown;

/** Runs a variant's code on a thread that can be abandoned, and words the way in which it fails. */
record Watchdog(Progress progress, Duration patience) {
    private static final int LOOKS = 10;

    /**
     * Work that went wrong.
     *
     * @param problem what happened
     * @param place the moves that led there
     * @param isFatal whether the variant hung or used up the memory, and so had better not be called again
     */
    record Failure(String problem, Line place, boolean isFatal) {}

    /** Runs the work until it ends, throws or goes for too long without visiting a position. */
    Optional<Failure> run(Runnable work) {
        FutureTask<?> task = new FutureTask<>(work, null);
        Thread thread = startDaemon(task);
        int idle = 0;
        try {
            while (idle < LOOKS) {
                long before = progress.work();
                if (awaits(task)) {
                    return Optional.empty();
                }
                idle = progress.work() == before ? idle + 1 : 0;
            }
            String problem =
                    "hung: no answer for " + patience.toMillis() + " ms" + Thrown.place(thread.getStackTrace());
            return Optional.of(new Failure(problem, progress.place(), true));
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            return Optional.of(new Failure(describe(cause), progress.place(), cause instanceof OutOfMemoryError));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the checks were interrupted");
        } finally {
            task.cancel(true);
        }
    }

    /** Returns an answer, or nothing if the variant fails to give it. */
    <T> Optional<T> ask(Supplier<T> question) {
        AtomicReference<T> answer = new AtomicReference<>();
        return run(() -> answer.set(question.get())).isPresent() ? Optional.empty() : Optional.ofNullable(answer.get());
    }

    /** Starts a thread that will not keep the program alive if the variant never returns. */
    static Thread startDaemon(Runnable work) {
        Thread thread = new Thread(work, "conformance");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    static String describe(Throwable thrown) {
        return thrown instanceof Violation ? String.valueOf(thrown.getMessage()) : "threw " + Thrown.describe(thrown);
    }

    private boolean awaits(FutureTask<?> task) throws ExecutionException, InterruptedException {
        try {
            task.get(patience.toNanos() / LOOKS, TimeUnit.NANOSECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        }
    }
}
