package org.crownhead.draughts.movegen;

import java.util.Arrays;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.rules.Direction;

/**
 * The {@link Shift} for each direction in which a kind of piece steps or jumps.
 *
 * <p>The eight are separate fields rather than an array because the JIT constant-folds a record's fields: where an
 * instance is a constant, the unused directions vanish and the rest compile to a few instructions each.
 */
record DirectionShifts(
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
    static DirectionShifts of(Geometry geometry, int directions) {
        Shift[] all = new Shift[Direction.COUNT];
        Arrays.fill(all, Shift.UNUSED);
        boolean orthogonal = false;
        boolean diagonal = false;
        for (Direction direction : Direction.listOf(directions)) {
            all[direction.ordinal()] = Shift.of(geometry, direction);
            orthogonal |= !direction.isDiagonal();
            diagonal |= direction.isDiagonal();
        }
        return new DirectionShifts(
                orthogonal, diagonal, all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7]);
    }

    /** Returns the squares one step away, among them some that are occupied or off the board. */
    long steps(long pieces) {
        long found = 0;
        if (orthogonal) {
            found |= n.after(pieces) | e.after(pieces) | s.after(pieces) | w.after(pieces);
        }
        if (diagonal) {
            found |= ne.after(pieces) | nw.after(pieces) | sw.after(pieces) | se.after(pieces);
        }
        return found;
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

    int countLineMoves(long men, long empty) {
        return n.countLineMoves(men, empty)
                + e.countLineMoves(men, empty)
                + s.countLineMoves(men, empty)
                + w.countLineMoves(men, empty)
                + ne.countLineMoves(men, empty)
                + nw.countLineMoves(men, empty)
                + sw.countLineMoves(men, empty)
                + se.countLineMoves(men, empty);
    }

    /** Counts the single jumps, whether or not they could continue. */
    int countJumps(long men, long capturable, long empty) {
        int found = 0;
        if (orthogonal) {
            found += n.countJumps(men, capturable, empty) + e.countJumps(men, capturable, empty);
            found += s.countJumps(men, capturable, empty) + w.countJumps(men, capturable, empty);
        }
        if (diagonal) {
            found += ne.countJumps(men, capturable, empty) + nw.countJumps(men, capturable, empty);
            found += sw.countJumps(men, capturable, empty) + se.countJumps(men, capturable, empty);
        }
        return found;
    }

    /** Returns the squares that one jump reaches. */
    long landings(long men, long capturable, long empty) {
        long found = 0;
        if (orthogonal) {
            found |= n.landings(men, capturable, empty) | e.landings(men, capturable, empty);
            found |= s.landings(men, capturable, empty) | w.landings(men, capturable, empty);
        }
        if (diagonal) {
            found |= ne.landings(men, capturable, empty) | nw.landings(men, capturable, empty);
            found |= sw.landings(men, capturable, empty) | se.landings(men, capturable, empty);
        }
        return found;
    }

    /** Returns the men that can jump. */
    long jumpers(long men, long capturable, long empty) {
        long found = 0;
        if (orthogonal) {
            found |= n.jumpers(men, capturable, empty) | e.jumpers(men, capturable, empty);
            found |= s.jumpers(men, capturable, empty) | w.jumpers(men, capturable, empty);
        }
        if (diagonal) {
            found |= ne.jumpers(men, capturable, empty) | nw.jumpers(men, capturable, empty);
            found |= sw.jumpers(men, capturable, empty) | se.jumpers(men, capturable, empty);
        }
        return found;
    }
}
