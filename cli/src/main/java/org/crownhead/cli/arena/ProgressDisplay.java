package org.crownhead.cli.arena;

import java.time.Duration;
import java.util.Locale;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.Progress;
import org.crownhead.arena.report.Terms;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.cli.console.Console;
import org.jspecify.annotations.Nullable;

/**
 * Shows a match's terms, forfeits and progress on standard error. The bar is redrawn in place on a terminal; in a log it
 * is a line now and then.
 */
final class ProgressDisplay implements MatchListener, AutoCloseable {
    private static final int WIDTH = 79;
    private static final int TERMINAL_MILLIS = 200;
    private static final int LOG_MILLIS = 10_000;
    private static final int MOST_FAULTS_SHOWN = 50;

    private final Console console;
    private final MatchPlan plan;
    private final boolean isTerminal;
    private @Nullable ProgressBar bar;
    private long faults;

    // Guarded by this, as the bar draws itself from a thread of its own.
    private boolean isLive;
    private boolean isDrawn;

    ProgressDisplay(Console console, MatchPlan plan) {
        this.console = console;
        this.plan = plan;
        this.isTerminal = console.isSmartTerminal();
    }

    @Override
    public void began(Progress progress) {
        Terms.of(plan).forEach(console.err()::println);
        if (progress.played() > 0) {
            console.err().println("Resuming after " + progress.played() + " of " + progress.planned() + " games");
        }
        setLive(isTerminal);
        bar = new ProgressBarBuilder()
                .setTaskName("Games")
                .setInitialMax(progress.planned())
                .startsFrom(progress.played(), Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(isTerminal ? TERMINAL_MILLIS : LOG_MILLIS)
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
    }

    @Override
    public void finished(GameOrder order, GameResult result, Progress progress) {
        if (!result.fault().isEmpty() && ++faults <= MOST_FAULTS_SHOWN) {
            warned("game " + (order.number() + 1) + " (" + order.variant() + "), " + result.reason() + ": "
                    + result.fault() + (faults == MOST_FAULTS_SHOWN ? " (further forfeits are only counted)" : ""));
        }
        if (bar != null) {
            bar.stepTo(progress.played());
            bar.setExtraMessage(progress.sprt()
                    .map(test -> String.format(Locale.ROOT, "LLR %.2f", test.llr()))
                    .orElse(""));
            setLive(true);
        }
    }

    @Override
    public synchronized void warned(String warning) {
        erase();
        console.warn(warning);
    }

    /** Takes the bar away for good. */
    void clear() {
        setLive(false);
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }

    @Override
    public void close() {
        clear();
    }

    private synchronized void setLive(boolean live) {
        isLive = live;
        if (!live) {
            erase();
        }
    }

    private synchronized void draw(String line) {
        if (isLive && isTerminal) {
            console.err().append('\r').append(line).flush();
            isDrawn = true;
        } else if (isLive) {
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
