package org.crownhead.arbiter;

import java.time.Duration;
import org.crownhead.spi.Side;

/**
 * An arbiter's answer to a claim or an illegal move.
 *
 * @param endsGame whether the game is now over
 * @param explanation the decision in a sentence or two, for the players
 */
public record Ruling(boolean endsGame, String explanation) {
    static String timeGiven(Side side, Duration extra) {
        return " " + side + " gets " + TimeWords.of(extra) + " more.";
    }
}
