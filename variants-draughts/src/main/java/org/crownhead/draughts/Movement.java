package org.crownhead.draughts;

import java.util.EnumSet;
import java.util.Set;
import org.crownhead.spi.Side;

/** The rules by which one side moves, turned into masks and tables for its board. */
record Movement(
        RuleSet rules,
        Geometry geometry,
        Side side,
        long lastRow,
        Compass manSteps,
        Compass manJumps,
        Rays manCaptures,
        Rays kingSteps,
        Rays kingCaptures,
        Priority priority) {

    static Movement of(RuleSet rules, Geometry geometry, Side side) {
        boolean flying = rules.kings().flying();
        return new Movement(
                rules,
                geometry,
                side,
                geometry.lastRow(side),
                Compass.of(geometry, seenBy(side, rules.men().step())),
                Compass.of(geometry, seenBy(side, rules.men().capture())),
                Rays.of(geometry, seenBy(side, rules.men().capture()), false),
                Rays.of(geometry, seenBy(side, rules.kings().step()), flying),
                Rays.of(geometry, seenBy(side, rules.kings().capture()), flying),
                Priority.of(rules.capture().priority()));
    }

    /** Returns the enemy pieces that a man may take. */
    long preyOfMen(long enemies, long kings) {
        return rules.men().captureKings() ? enemies : enemies & ~kings;
    }

    /** Returns the squares that are in a capturing piece's way, once it has taken some victims. */
    long obstacles(long occupied, long victims) {
        return rules.capture().removal() == RuleSet.Removal.AT_ONCE ? occupied & ~victims : occupied;
    }

    private static Set<Direction> seenBy(Side side, Set<Direction> directions) {
        Set<Direction> seen = EnumSet.noneOf(Direction.class);
        for (Direction direction : directions) {
            seen.add(side == Side.WHITE ? direction : direction.opposite());
        }
        return seen;
    }
}
