package org.crownhead.arena.match;

import java.util.Optional;
import org.crownhead.arena.stats.Sprt;

/**
 * How far a match has come.
 *
 * @param played the games that are finished
 * @param planned the games of the whole schedule
 * @param sprt where its test stands, if it has one
 */
public record Progress(long played, long planned, Optional<Sprt.Status> sprt) {
    /** Returns whether every game is played, or the test has decided. */
    public boolean isComplete() {
        return played == planned
                || sprt.filter(status -> status.verdict() != Sprt.Verdict.UNDECIDED)
                        .isPresent();
    }
}
