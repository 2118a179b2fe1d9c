package org.crownhead.cli.command;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.crownhead.exit.ExitHook;

/** On Ctrl-C, asks a command to stop and delays the JVM's exit until it has finished, up to a timeout. */
public final class GracefulShutdown {
    private final CountDownLatch finished = new CountDownLatch(1);
    private final ExitHook hook;

    private GracefulShutdown(Runnable stop, Duration timeout) {
        hook = new ExitHook("graceful shutdown", () -> {
            stop.run();
            try {
                boolean unused = finished.await(timeout.toSeconds(), TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    public static GracefulShutdown install(Runnable stop, Duration timeout) {
        GracefulShutdown shutdown = new GracefulShutdown(stop, timeout);
        if (!shutdown.hook.set()) {
            stop.run();
        }
        return shutdown;
    }

    public void finish() {
        hook.clear();
        finished.countDown();
    }
}
