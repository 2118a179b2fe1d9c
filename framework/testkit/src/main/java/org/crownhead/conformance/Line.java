package org.crownhead.conformance;

import java.util.List;
import java.util.function.Supplier;
import org.crownhead.game.Position;

/**
 * A game that can be played again and again, each time on a new board.
 *
 * @param start sets up its first position
 * @param moves the moves of both sides in turn
 */
record Line(Supplier<Position<?>> start, List<Long> moves) {
    int length() {
        return moves.size();
    }

    Line with(List<Long> others) {
        return new Line(start, others);
    }

    /** Returns the line cut to at most so many moves. */
    Line first(int plies) {
        return with(List.copyOf(moves.subList(0, Math.min(plies, length()))));
    }
}
