package org.crownhead.draughts;

import java.util.Arrays;
import java.util.Set;

/**
 * The directions in which men step or jump, for whole sets of men at once.
 *
 * <p>All eight are spelt out rather than kept in an array, because the JIT trusts a record's fields: where a compass is
 * a constant, the barred directions vanish and the rest compile to a few instructions each.
 */
record Compass(Shift n, Shift e, Shift ne, Shift nw, Shift s, Shift w, Shift sw, Shift se) {
    static Compass of(Geometry geometry, Set<Direction> directions) {
        Shift[] all = new Shift[Direction.values().length];
        Arrays.fill(all, Shift.BARRED);
        for (Direction direction : directions) {
            all[direction.ordinal()] = Shift.of(geometry, direction);
        }
        return new Compass(all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7]);
    }

    int countSteps(long men, long empty) {
        return n.countSteps(men, empty)
                + e.countSteps(men, empty)
                + ne.countSteps(men, empty)
                + nw.countSteps(men, empty)
                + s.countSteps(men, empty)
                + w.countSteps(men, empty)
                + sw.countSteps(men, empty)
                + se.countSteps(men, empty);
    }

    /** Counts the single jumps, whether or not they could go on. */
    int countJumps(long men, long prey, long empty) {
        return n.countJumps(men, prey, empty)
                + e.countJumps(men, prey, empty)
                + ne.countJumps(men, prey, empty)
                + nw.countJumps(men, prey, empty)
                + s.countJumps(men, prey, empty)
                + w.countJumps(men, prey, empty)
                + sw.countJumps(men, prey, empty)
                + se.countJumps(men, prey, empty);
    }

    /** Returns the squares that one jump reaches. */
    long landings(long men, long prey, long empty) {
        return n.landings(men, prey, empty)
                | e.landings(men, prey, empty)
                | ne.landings(men, prey, empty)
                | nw.landings(men, prey, empty)
                | s.landings(men, prey, empty)
                | w.landings(men, prey, empty)
                | sw.landings(men, prey, empty)
                | se.landings(men, prey, empty);
    }

    /** Returns the men that can jump. */
    long jumpers(long men, long prey, long empty) {
        return n.jumpers(men, prey, empty)
                | e.jumpers(men, prey, empty)
                | ne.jumpers(men, prey, empty)
                | nw.jumpers(men, prey, empty)
                | s.jumpers(men, prey, empty)
                | w.jumpers(men, prey, empty)
                | sw.jumpers(men, prey, empty)
                | se.jumpers(men, prey, empty);
    }
}
