package org.crownhead.play.save;

import java.util.Optional;
import java.util.stream.Stream;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.arbiter.Forfeit;
import org.crownhead.game.Game;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Result;
import org.crownhead.records.Tags;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;

/** Carries the end of a game between its arbiter and the tags of its record. */
final class RecordedEnding {
    private RecordedEnding() {}

    /** Ends a resumed game as its record does, if that has a result: by the same forfeit where it was one. */
    static void restore(GameRecord record, Arbiter arbiter) {
        if (record.result() == Result.UNKNOWN) {
            return;
        }
        String reason = record.tag(Tags.REASON)
                .filter(text -> text.matches("[a-z-]{1,40}"))
                .orElse("as-recorded");
        Optional<Side> winner = record.result().winner();
        Optional<Side> forfeiter = forfeiter(arbiter.game(), winner);
        if (forfeiter.isPresent() && reason.equals(Forfeit.RESIGNATION)) {
            arbiter.resign(forfeiter.get());
        } else if (forfeiter.isPresent() && reason.equals(Forfeit.FLAG)) {
            arbiter.forfeit(new Forfeit(forfeiter.get(), reason, forfeiter.get() + "'s flag fell"));
        } else {
            arbiter.adjudicate(new Outcome(winner.orElse(null), reason));
        }
    }

    /** Replaces a record's result and its tags. Only a loss on time has a standard {@code Termination} value. */
    static GameRecord withOutcome(GameRecord record, Optional<Outcome> outcome) {
        GameRecord open =
                record.withResult(Result.UNKNOWN).withoutTag(Tags.REASON).withoutTag(Tags.TERMINATION);
        if (outcome.isEmpty()) {
            return record.result() == Result.UNKNOWN ? record : open;
        }
        GameRecord over = open.withResult(Result.of(outcome.get()))
                .withTag(Tags.REASON, outcome.get().reason());
        return outcome.get().reason().equals(Forfeit.FLAG) ? over.withTag(Tags.TERMINATION, "time forfeit") : over;
    }

    /** Returns the side whose forfeit would give this winner, or a draw if there is none. */
    private static Optional<Side> forfeiter(Game game, Optional<Side> winner) {
        return Stream.of(game.turn(), game.turn().opponent())
                .filter(side -> winner.equals(Optional.of(side.opponent()).filter(it -> canWin(game, it))))
                .findFirst();
    }

    private static boolean canWin(Game game, Side side) {
        return game.possibleWinners().map(sides -> sides.contains(side)).orElse(true);
    }
}
