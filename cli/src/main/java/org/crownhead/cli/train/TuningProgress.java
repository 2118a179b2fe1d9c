package org.crownhead.cli.train;

import java.time.Duration;
import java.util.function.Consumer;
import org.crownhead.cli.console.ProgressLine;
import org.crownhead.tuning.Tuning;
import org.crownhead.tuning.TuningLength;
import org.crownhead.tuning.TuningState;

/** Shows a tuning's progress, and has its state saved every few seconds. */
final class TuningProgress implements Tuning.Listener {
    private static final Duration SAVE_INTERVAL = Duration.ofSeconds(2);
    private static final int MAX_WARNINGS = 50;
    private static final int STEPS = 1000;

    private final ProgressLine line;
    private final TuningLength length;
    private final Consumer<TuningState> save;
    private Duration savedAt;
    private long warnings;

    TuningProgress(ProgressLine line, TuningLength length, TuningState start, Consumer<TuningState> save) {
        this.line = line;
        this.length = length;
        this.save = save;
        this.savedAt = start.elapsed();
        line.start("Tuning", steps(start), STEPS);
    }

    @Override
    public void advanced(TuningState state) {
        line.show(steps(state), state.games() + " games");
        if (state.elapsed().minus(savedAt).compareTo(SAVE_INTERVAL) >= 0) {
            save.accept(state);
            savedAt = state.elapsed();
        }
    }

    @Override
    public void warned(String warning) {
        if (++warnings <= MAX_WARNINGS) {
            line.warn(warning + (warnings == MAX_WARNINGS ? " (further warnings are left out)" : ""));
        }
    }

    private long steps(TuningState state) {
        return (long) (STEPS * Math.min(1, length.progress(state.pairs(), state.elapsed())));
    }
}
