package org.crownhead.draughts;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.movegen.DraughtsGenerator;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.jit.ClassCopies;
import org.crownhead.spi.Heuristics;

/**
 * The hints that a search needs in draughts: captures are forcing, and crowning moves are tactical. Each instance has
 * its own copy of {@link DraughtsHeuristicsTemplate}, so that the JIT can inline its calls to the generator.
 */
abstract class DraughtsHeuristics implements Heuristics<DraughtsBoard> {
    /** The class data of a copy. */
    record Constants(DraughtsRuleSet rules, Geometry geometry, DraughtsGenerator generator) {}

    static DraughtsHeuristics of(DraughtsRuleSet rules, Geometry geometry, DraughtsGenerator generator) {
        return (DraughtsHeuristics) ClassCopies.instantiate(
                MethodHandles.lookup(), DraughtsHeuristicsTemplate.class, new Constants(rules, geometry, generator));
    }
}
