package org.crownhead.arbiter;

import java.util.function.BooleanSupplier;
import org.crownhead.player.Analysis;
import org.crownhead.player.Monitor;

/** A caller's monitor that also stops the player when its turn is gone. */
record Stopping(Monitor monitor, BooleanSupplier isGone) implements Monitor {
    @Override
    public boolean shouldStop() {
        return isGone.getAsBoolean() || monitor.shouldStop();
    }

    @Override
    public int lines() {
        return monitor.lines();
    }

    @Override
    public void progress(Analysis analysis) {
        monitor.progress(analysis);
    }
}
