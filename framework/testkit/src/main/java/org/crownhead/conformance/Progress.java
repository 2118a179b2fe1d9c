package org.crownhead.conformance;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Where the checks are and how much they have done. The place says where a variant threw or hung, and the work bounds
 * the checks without a clock, so that a seed gives the same report on every machine.
 */
final class Progress {
    /** What a position costs beside its moves, each of which costs 1. */
    private static final int POSITION_WORK = 30;

    private final AtomicLong work = new AtomicLong();
    private volatile Line line;
    private volatile int ply;

    Progress(Line line) {
        this.line = line;
    }

    void moveTo(Line line, int ply) {
        this.line = line;
        this.ply = ply;
    }

    /** Returns the moves that lead to the position being looked at. */
    Line place() {
        return line.first(ply);
    }

    /** Counts a position that has so many moves. */
    void visit(int moves) {
        work.addAndGet(POSITION_WORK + moves);
    }

    long work() {
        return work.get();
    }
}
