package org.crownhead.player;

import java.time.Duration;
import java.util.List;
import org.crownhead.game.Move;

/**
 * What a search has found.
 *
 * @param depth how many plies it has looked ahead
 * @param nodes how many positions it has visited
 * @param elapsed how long it has taken
 * @param lines at least one line, the best first
 */
public record Analysis(int depth, long nodes, Duration elapsed, List<Line> lines) {
    /**
     * A move with its expected sequel.
     *
     * @param score what it is worth to the side to move
     * @param moves the moves of both sides in turn; an outside engine may give none
     */
    public record Line(Score score, List<Move> moves) {
        public Line {
            moves = List.copyOf(moves);
        }
    }

    public Analysis {
        lines = List.copyOf(lines);
        if (lines.isEmpty()) {
            throw new IllegalArgumentException("an analysis has at least one line");
        }
    }

    /** Returns the score of the best line. */
    public Score score() {
        return lines.get(0).score();
    }
}
