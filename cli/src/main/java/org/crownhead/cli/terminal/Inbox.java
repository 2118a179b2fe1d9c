package org.crownhead.cli.terminal;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lines of input on their way from the thread that reads them, so that clocks can run while nobody types. */
public final class Inbox {
    private static final int CAPACITY = 64;

    private final Deque<String> lines = new ArrayDeque<>();
    private int taken;
    private boolean hasEnded;
    private boolean isInterrupted;
    private @Nullable RuntimeException failure;

    Inbox() {}

    /** Takes the next line, waiting for it no longer than given. Throws what stopped the reading, if anything did. */
    public synchronized Optional<String> take(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (lines.isEmpty() && !hasEnded && deadline - System.nanoTime() > 0) {
            NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        if (lines.isEmpty() && failure != null) {
            throw failure;
        }
        taken += lines.isEmpty() ? 0 : 1;
        notifyAll();
        return Optional.ofNullable(lines.poll());
    }

    public synchronized Optional<String> peek() {
        return Optional.ofNullable(lines.peek());
    }

    /** Returns whether the input has ended, and every line has been taken. */
    public synchronized boolean isExhausted() {
        return hasEnded && lines.isEmpty() && failure == null;
    }

    /** Returns whether Ctrl-C ended the input. */
    synchronized boolean isInterrupted() {
        return isInterrupted;
    }

    /** Returns the number of the line taken last, from 1. */
    synchronized int lineNumber() {
        return taken;
    }

    synchronized void add(String line) {
        lines.add(line);
        notifyAll();
    }

    /** Holds back the reader of a pipe, which may be endless. */
    synchronized void awaitRoom() throws InterruptedException {
        while (lines.size() >= CAPACITY) {
            wait();
        }
    }

    synchronized void end() {
        hasEnded = true;
        notifyAll();
    }

    synchronized void fail(RuntimeException cause) {
        failure = cause;
        end();
    }

    synchronized void interrupt() {
        isInterrupted = true;
        lines.clear();
        end();
    }
}
