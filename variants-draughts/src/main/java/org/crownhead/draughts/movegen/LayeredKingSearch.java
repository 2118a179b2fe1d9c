package org.crownhead.draughts.movegen;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.CaptureBuffer;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.draughts.rules.DraughtsRuleSet.Landing;
import org.crownhead.draughts.rules.DraughtsRuleSet.Removal;
import org.crownhead.jit.ClassCopies;
import org.jspecify.annotations.Nullable;

/**
 * Finds a flying king's longest captures breadth first, on a board of one word whose pieces are removed as they are
 * taken. There the routes are very many, but all that have taken the same victims have the same board before them. So
 * they are one state, whose landing squares are followed together. The last layer of states holds the longest captures.
 */
abstract class LayeredKingSearch {
    /** A line on which a king can take seven steps before it jumps, which is as far as three doublings fill. */
    private static final int LONGEST_LINE = 10;

    /** Returns a copy of {@link LayeredKingSearchTemplate}, or null if the rules do not suit the method. */
    static @Nullable LayeredKingSearch of(NarrowCaptures.Jumps jumps) {
        MoveTables tables = jumps.tables();
        DraughtsRuleSet rules = tables.rules();
        boolean suits = rules.kings().flying()
                && rules.kings().landing() == Landing.ANYWHERE
                && rules.capture().removal() == Removal.AT_ONCE
                && tables.priority().prefersLonger()
                && Math.max(rules.board().width(), rules.board().height()) <= LONGEST_LINE;
        return suits
                ? (LayeredKingSearch)
                        ClassCopies.instantiate(MethodHandles.lookup(), LayeredKingSearchTemplate.class, jumps)
                : null;
    }

    /** Adds the captures that go on from a square, reached in a direction or {@code Direction.NONE} with some victims. */
    abstract void search(CaptureBuffer buffer, int square, int direction, long victims);
}
