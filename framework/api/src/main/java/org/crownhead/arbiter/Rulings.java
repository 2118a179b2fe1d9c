package org.crownhead.arbiter;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.PlayerFailure;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;

/** Decides claims and punishes illegal moves, for an arbiter whose lock is held and whose game is not over. */
final class Rulings {
    private final Arbiter arbiter;
    private final Set<Side> warned = EnumSet.noneOf(Side.class);

    Rulings(Arbiter arbiter) {
        this.arbiter = arbiter;
    }

    Ruling onClaim(Optional<Move> announced) {
        Game game = arbiter.game();
        Optional<Move> needed = announced.filter(move -> game.claims().isEmpty());
        Game claimed = needed.map(game::play).orElse(game);
        List<String> reasons = claimed.claims();
        if (reasons.isEmpty() && !claimed.isOver()) {
            return onWrongClaim(game.turn(), announced);
        }
        needed.ifPresent(arbiter::play);
        reasons.stream().findFirst().map(Outcome::draw).ifPresent(arbiter::adjudicate);
        return new Ruling(true, reasons.isEmpty() ? "The move ends the game." : "The claim is correct.");
    }

    Ruling onIllegalMove() {
        Side side = arbiter.game().turn();
        if (warned.add(side)) {
            return new Ruling(false, "The move is taken back; a second illegal move loses." + penalise(side));
        }
        arbiter.forfeit(new Forfeit(side, PlayerFailure.ILLEGAL_MOVE, side + " made a second illegal move"));
        return new Ruling(true, "A second illegal move ends the game.");
    }

    private Ruling onWrongClaim(Side side, Optional<Move> announced) {
        String refusal = "No draw can be claimed "
                + announced.map(move -> "after " + move).orElse("here") + ".";
        if (!arbiter.regulations().isStrict()) {
            return new Ruling(false, refusal);
        }
        refusal += penalise(side) + (announced.isPresent() ? " The move stands." : "");
        if (arbiter.mayAgree()) {
            arbiter.offerDraw(side);
        }
        announced.ifPresent(arbiter::play);
        return new Ruling(arbiter.isOver(), refusal);
    }

    /** Returns the sentence that tells of the penalty, after a space: none in a game without clocks. */
    private String penalise(Side mover) {
        return arbiter.compensateOpponent()
                .map(extra -> " " + mover.opponent() + " gets " + TimeWords.of(extra) + " more.")
                .orElse("");
    }
}
