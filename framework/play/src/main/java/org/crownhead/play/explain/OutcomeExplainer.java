package org.crownhead.play.explain;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.arbiter.Forfeit;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.EndCondition;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.crownhead.text.Printable;

/** Says why a game has ended: in the variant's words if it has any, and otherwise in those that fit every game. */
public final class OutcomeExplainer {
    private OutcomeExplainer() {}

    /** Returns nothing while the game goes on. */
    public static Optional<Explanation> of(Arbiter arbiter) {
        return arbiter.outcome()
                .map(outcome -> arbiter.forfeit()
                        .map(forfeit -> forfeit(forfeit, outcome))
                        .orElseGet(() -> byRules(arbiter.game(), arbiter.game().toPosition(), outcome)));
    }

    /** Returns nothing unless the rules have ended the game. */
    public static Optional<Explanation> of(Game game) {
        return game.outcome().map(outcome -> byRules(game, game.toPosition(), outcome));
    }

    private static Explanation forfeit(Forfeit forfeit, Outcome outcome) {
        String what = forfeit.reason().equals(Forfeit.FLAG)
                ? forfeit.side() + " ran out of time"
                : Printable.line(forfeit.detail());
        return sentence(what + (outcome.isDraw() ? ", but " + forfeit.side().opponent() + " has no way to win" : ""));
    }

    private static <B extends Board> Explanation byRules(Game game, Position<B> position, Outcome outcome) {
        Rules<B> rules = position.variant().rules();
        return rules.explainOutcome(position.board(), outcome).orElseGet(() -> switch (outcome.reason()) {
            case "no-moves" -> noMoves(game, outcome);
            case "agreement" -> sentence("both players agreed to a draw");
            case "dead-position" -> sentence("neither side can win any more, whatever is played");
            case "twofold-repetition" -> repetition("twice");
            case "threefold-repetition" -> repetition("three times");
            case "fourfold-repetition" -> repetition("four times");
            case "fivefold-repetition" -> repetition("five times");
            default -> {
                String id = rules.endConditionId(position.board(), outcome.reason());
                yield sentence(rules.endConditions().stream()
                        .filter(condition -> condition.id().equals(id))
                        .findFirst()
                        .orElse(EndCondition.of(outcome.reason()))
                        .description());
            }
        });
    }

    private static Explanation noMoves(Game game, Outcome outcome) {
        Side mover = game.turn();
        List<Integer> pieces = IntStream.range(0, game.variant().layout().squares())
                .filter(square -> game.pieceAt(square)
                        .filter(piece -> piece.side() == mover)
                        .isPresent())
                .boxed()
                .toList();
        boolean hasNone = pieces.isEmpty() && game.hand(mover).isEmpty();
        return new Explanation(
                mover
                        + (hasNone ? " has no pieces left" : " has pieces left, but none that can move")
                        + (outcome.winner() == mover ? ", which wins this game." : "."),
                pieces);
    }

    private static Explanation repetition(String times) {
        return sentence("the same position has come up " + times);
    }

    private static Explanation sentence(String words) {
        int first = Math.min(1, words.length());
        return new Explanation(words.substring(0, first).toUpperCase(Locale.ROOT) + words.substring(first) + ".");
    }
}
