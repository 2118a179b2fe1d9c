package org.crownhead.engine.search;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.crownhead.player.Limits;
import org.crownhead.player.TimeLeft;

/** Decides when thinking about one move ends. */
public final class Budget {
    /** Kept on the clock for what happens round a search: a pause of the JVM, a pipe, a busy machine. */
    private static final long RESERVE = Duration.ofMillis(30).toNanos();

    private static final int MOVES_AHEAD = 22;
    private static final int OVERDRAFT = 4;
    private static final long NEVER = Long.MAX_VALUE / 8;

    private final LongSupplier nanoTime;
    private final BooleanSupplier stop;
    private final long began;
    private final int depth;
    private final long nodes;
    /** The time that a move should take on average. */
    private final long share;

    private final long deadline;

    public Budget(Limits limits, BooleanSupplier stop) {
        this(limits, stop, System::nanoTime);
    }

    Budget(Limits limits, BooleanSupplier stop, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.stop = stop;
        this.began = nanoTime.getAsLong();
        this.depth = Math.min(limits.depth().orElse(Integer.MAX_VALUE), Scores.MOST_PLIES - 1);
        this.nodes = limits.nodes().orElse(Long.MAX_VALUE);
        this.share = limits.clock().map(Budget::share).orElse(NEVER);
        long onTheClock = limits.clock()
                .map(clock -> Math.min(OVERDRAFT * share, spendable(clock) * 2 / 3))
                .orElse(NEVER);
        this.deadline =
                Math.min(onTheClock, limits.moveTime().map(Budget::nanos).orElse(NEVER));
    }

    public Duration elapsed() {
        return Duration.ofNanos(nanoTime.getAsLong() - began);
    }

    /** Returns whether a search that can stop at any moment without loss has had its share. */
    public boolean isShareUsed(long nodesVisited) {
        return nodesVisited >= nodes || mustStop() || nanoTime.getAsLong() - began >= share;
    }

    long nodes() {
        return nodes;
    }

    boolean isOnTheClock() {
        return share != NEVER;
    }

    boolean mustStop() {
        return stop.getAsBoolean() || nanoTime.getAsLong() - began >= deadline;
    }

    /**
     * Returns whether to begin an iteration. One that is begun takes about as long as all before it, so none begins
     * after half the share; a best move that keeps changing earns more.
     *
     * @param stability for how many iterations the best move has stayed the same
     */
    boolean allows(int nextDepth, int stability) {
        double part = 0.45 + 0.7 / (1 + stability);
        return nextDepth <= depth && nanoTime.getAsLong() - began < part * share;
    }

    private static long share(TimeLeft clock) {
        int moves = clock.movesToGo() == 0 ? MOVES_AHEAD : Math.min(clock.movesToGo() + 1, MOVES_AHEAD);
        return spendable(clock) / moves + nanos(clock.increment()) * 3 / 4;
    }

    private static long spendable(TimeLeft clock) {
        return Math.max(0, nanos(clock.remaining()) - RESERVE);
    }

    private static long nanos(Duration time) {
        return time.compareTo(Duration.ofNanos(NEVER / 8)) < 0 ? time.toNanos() : NEVER / 8;
    }
}
