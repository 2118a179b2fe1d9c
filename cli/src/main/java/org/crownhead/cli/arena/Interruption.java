package org.crownhead.cli.arena;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.crownhead.exit.ExitHook;

/** Lets a command finish tidily after Ctrl-C: it is told to stop, and the program's exit waits a little for it. */
final class Interruption {
    private static final int MOST_SECONDS = 10;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final ExitHook hook;

    private Interruption(Runnable stop) {
        hook = new ExitHook("interruption", () -> {
            stop.run();
            try {
                boolean unused = finished.await(MOST_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    static Interruption calling(Runnable stop) {
        Interruption interruption = new Interruption(stop);
        if (!interruption.hook.set()) {
            stop.run();
        }
        return interruption;
    }

    void finish() {
        hook.clear();
        finished.countDown();
    }
}
