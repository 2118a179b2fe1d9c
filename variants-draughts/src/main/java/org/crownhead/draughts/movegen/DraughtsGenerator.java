package org.crownhead.draughts.movegen;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.jit.ClassCopies;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/**
 * Generates moves through the {@link SideGenerator} of the side to move, and applies the rules that need no geometry.
 *
 * <p>Each instance has its own copy of {@link DraughtsGeneratorTemplate}, in which the two sides' generators are
 * constants. A caller that meets one variant therefore reaches their code without a virtual call.
 */
public abstract class DraughtsGenerator implements MoveGenerator<DraughtsBoard> {
    /** The class data of a copy. */
    record Sides(SideGenerator white, SideGenerator black) {}

    public static DraughtsGenerator of(DraughtsRuleSet rules, Geometry geometry) {
        Sides sides = new Sides(
                SideGenerator.of(MoveTables.of(rules, geometry, Side.WHITE)),
                SideGenerator.of(MoveTables.of(rules, geometry, Side.BLACK)));
        return (DraughtsGenerator)
                ClassCopies.instantiate(MethodHandles.lookup(), DraughtsGeneratorTemplate.class, sides);
    }

    /** Adds the captures and crownings of a game that goes on, in which no capture is due. */
    public abstract void generateTactical(DraughtsBoard board, MoveList moves);

    public abstract boolean canCapture(DraughtsBoard board);

    /** Returns whether the pieces on the board leave no move, wherever they stand. */
    public abstract boolean isDecided(DraughtsBoard board);

    public abstract boolean isWonByCrowning(DraughtsBoard board);

    /** Returns the tables of the side to move. */
    public abstract MoveTables tables(DraughtsBoard board);
}
