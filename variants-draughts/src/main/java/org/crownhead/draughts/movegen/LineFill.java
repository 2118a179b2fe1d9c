package org.crownhead.draughts.movegen;

import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.rules.Direction;

/**
 * Slides any number of flying kings at once along parallel lines, by Kogge-Stone fills of up to seven steps. The two
 * directions compute the same links, which the JIT then shares.
 *
 * @param up the direction that leads to higher squares
 * @param down its opposite
 * @param step what a step up adds to a square
 * @param mask the squares from which a step up does not wrap around
 * @param upward all squares if a king captures up, and otherwise none
 * @param downward the same for the way down
 */
record LineFill(int up, int down, int step, long mask, long upward, long downward) {
    static LineFill of(Geometry geometry, Direction up, int captureDirections) {
        return new LineFill(
                up.ordinal(),
                up.opposite().ordinal(),
                geometry.shift(up),
                Shift.of(geometry, up).mask(),
                up.isIn(captureDirections) ? -1 : 0,
                up.opposite().isIn(captureDirections) ? -1 : 0);
    }

    boolean isUsed() {
        return (upward | downward) != 0;
    }

    /** Returns the pieces that have an empty square on each side. */
    long exposed(long pieces, long empty) {
        return pieces & (empty & mask) << step & empty >>> step & mask;
    }

    /** Returns the squares one step beyond those that kings can slide up to. The kings' own squares are empty. */
    long beyondUp(long kings, long empty) {
        long links = empty & empty >>> step & mask;
        long reach = kings | (kings & links) << step;
        links &= links >>> step;
        reach |= (reach & links) << (2 * step);
        links &= links >>> (2 * step);
        return (reach | (reach & links) << (4 * step)) << step & upward;
    }

    long beyondDown(long kings, long empty) {
        long links = empty & empty >>> step & mask;
        long reach = kings | (kings >>> step & links);
        links &= links >>> step;
        reach |= reach >>> (2 * step) & links;
        links &= links >>> (2 * step);
        return (reach | (reach >>> (4 * step) & links)) >>> step & downward;
    }
}
