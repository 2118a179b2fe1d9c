package org.crownhead.cli.console;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error: redrawn in place on a terminal, and otherwise printed as a line periodically. */
public final class ProgressLine implements AutoCloseable {
    private static final int WIDTH = 79;
    private static final int TERMINAL_MILLIS = 200;
    private static final int LOG_MILLIS = 10_000;

    private final Console console;
    private final boolean isTerminal;
    private @Nullable ProgressBar bar;

    // Guarded by this, as the bar draws itself from a thread of its own.
    private boolean isVisible;
    private boolean isDrawn;

    public ProgressLine(Console console) {
        this.console = console;
        this.isTerminal = console.isSmartTerminal();
    }

    public void start(String task, long done, long total) {
        setVisible(isTerminal);
        bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .startsFrom(done, Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(isTerminal ? TERMINAL_MILLIS : LOG_MILLIS)
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
    }

    public void setTotal(long total) {
        if (bar != null) {
            bar.maxHint(total);
        }
    }

    public void show(long done, String message) {
        if (bar != null) {
            bar.stepTo(done).setExtraMessage(message);
            setVisible(true);
        }
    }

    /** Erases the bar and prints a warning. */
    public void warn(String warning) {
        around(() -> console.warn(warning));
    }

    /** Erases the bar and prints a line. */
    public void note(String message) {
        around(() -> console.err().println(message));
    }

    /** Erases the bar, and keeps it away while something is printed. */
    public synchronized void around(Runnable printing) {
        erase();
        printing.run();
    }

    @Override
    public void close() {
        setVisible(false);
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }

    private synchronized void setVisible(boolean visible) {
        isVisible = visible;
        if (!visible) {
            erase();
        }
    }

    private synchronized void draw(String line) {
        if (isVisible && isTerminal) {
            console.err().append('\r').append(line).flush();
            isDrawn = true;
        } else if (isVisible) {
            console.err().println(line.stripTrailing());
        }
    }

    private synchronized void erase() {
        if (isDrawn) {
            console.err().append('\r').append(" ".repeat(WIDTH)).append('\r').flush();
            isDrawn = false;
        }
    }
}
