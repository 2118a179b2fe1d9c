package org.crownhead.arena.runner;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.crownhead.text.BadInputException;

/**
 * The threads on which players' code runs. Java cannot kill a thread, so one that does not stop when it is told is left
 * behind, and only so many of those are borne.
 */
final class GuestThreads {
    private static final int MOST_STUCK = 100;

    private final Set<Thread> stuck = ConcurrentHashMap.newKeySet();

    static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, "arena " + name);
        thread.setDaemon(true);
        return thread;
    }

    Thread start(String name, Runnable work) {
        Thread thread = daemon(name, work);
        thread.start();
        return thread;
    }

    /** Waits a while for a thread to end, even if this one is interrupted, and then gives it up. */
    void await(Thread thread, Duration time) {
        long deadline = System.nanoTime() + time.toNanos();
        boolean isInterrupted = false;
        while (thread.isAlive() && System.nanoTime() - deadline < 0) {
            try {
                thread.join(Math.max(
                        1, Duration.ofNanos(deadline - System.nanoTime()).toMillis()));
            } catch (InterruptedException e) {
                isInterrupted = true;
            }
        }
        if (thread.isAlive()) {
            stuck.add(thread);
        }
        if (isInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Refuses to go on once too many threads have been left behind. */
    void requireRoom() {
        stuck.removeIf(thread -> !thread.isAlive());
        if (stuck.size() >= MOST_STUCK) {
            throw new BadInputException("players have hung " + MOST_STUCK
                    + " times without heeding an interrupt; their threads cannot be ended");
        }
    }
}
