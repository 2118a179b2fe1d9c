package org.crownhead.draughts;

import java.util.Arrays;
import java.util.Set;

/**
 * The directions in which a kind of piece steps or jumps, for whole sets of pieces at once.
 *
 * <p>All eight are spelt out rather than kept in an array, because the JIT trusts a record's fields: where a compass is
 * a constant, the barred directions vanish and the rest compile to a few instructions each.
 */
record Compass(
        boolean orthogonal,
        boolean diagonal,
        Shift n,
        Shift e,
        Shift ne,
        Shift nw,
        Shift s,
        Shift w,
        Shift sw,
        Shift se) {
    static Compass of(Geometry geometry, Set<Direction> directions) {
        Shift[] all = new Shift[Direction.values().length];
        Arrays.fill(all, Shift.BARRED);
        boolean orthogonal = false;
        boolean diagonal = false;
        for (Direction direction : directions) {
            all[direction.ordinal()] = Shift.of(geometry, direction);
            orthogonal |= !direction.isDiagonal();
            diagonal |= direction.isDiagonal();
        }
        return new Compass(orthogonal, diagonal, all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7]);
    }

    int countSteps(long men, long empty) {
        int found = 0;
        if (orthogonal) {
            found += n.countSteps(men, empty) + e.countSteps(men, empty);
            found += s.countSteps(men, empty) + w.countSteps(men, empty);
        }
        if (diagonal) {
            found += ne.countSteps(men, empty) + nw.countSteps(men, empty);
            found += sw.countSteps(men, empty) + se.countSteps(men, empty);
        }
        return found;
    }

    /** Counts the single jumps, whether or not they could go on. */
    int countJumps(long men, long prey, long empty) {
        int found = 0;
        if (orthogonal) {
            found += n.countJumps(men, prey, empty) + e.countJumps(men, prey, empty);
            found += s.countJumps(men, prey, empty) + w.countJumps(men, prey, empty);
        }
        if (diagonal) {
            found += ne.countJumps(men, prey, empty) + nw.countJumps(men, prey, empty);
            found += sw.countJumps(men, prey, empty) + se.countJumps(men, prey, empty);
        }
        return found;
    }

    /** Returns the squares that one jump reaches. */
    long landings(long men, long prey, long empty) {
        long found = 0;
        if (orthogonal) {
            found |= n.landings(men, prey, empty) | e.landings(men, prey, empty);
            found |= s.landings(men, prey, empty) | w.landings(men, prey, empty);
        }
        if (diagonal) {
            found |= ne.landings(men, prey, empty) | nw.landings(men, prey, empty);
            found |= sw.landings(men, prey, empty) | se.landings(men, prey, empty);
        }
        return found;
    }

    /** Returns the men that can jump. */
    long jumpers(long men, long prey, long empty) {
        long found = 0;
        if (orthogonal) {
            found |= n.jumpers(men, prey, empty) | e.jumpers(men, prey, empty);
            found |= s.jumpers(men, prey, empty) | w.jumpers(men, prey, empty);
        }
        if (diagonal) {
            found |= ne.jumpers(men, prey, empty) | nw.jumpers(men, prey, empty);
            found |= sw.jumpers(men, prey, empty) | se.jumpers(men, prey, empty);
        }
        return found;
    }
}
