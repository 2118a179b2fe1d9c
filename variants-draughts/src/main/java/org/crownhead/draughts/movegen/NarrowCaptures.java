package org.crownhead.draughts.movegen;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.CaptureBuffer;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.jit.ClassCopies;

/** Follows one side's captures on a board of one word. Each instance has its own copy of the code, as a generator does. */
abstract class NarrowCaptures {
    /** The result of {@link #countRoutes} where only a search can tell. */
    static final int UNKNOWN = -1;

    /** The class data of a copy, and of its {@link LayeredKingSearch}. */
    record Jumps(MoveTables tables, DirectionShifts men, Rays kings) {}

    static NarrowCaptures of(Jumps jumps) {
        return (NarrowCaptures) ClassCopies.instantiate(MethodHandles.lookup(), NarrowCapturesTemplate.class, jumps);
    }

    /** Adds the legal captures to a buffer that has just begun on the board's position. */
    abstract void search(DraughtsBoard board, CaptureBuffer buffer);

    /** Counts the legal captures of a side that has some and has only men, or returns {@link #UNKNOWN}. */
    abstract int countRoutes(long men, long them, long kings);
}
