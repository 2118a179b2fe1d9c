package org.crownhead.draughts;

import java.util.List;
import java.util.Optional;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.movegen.DraughtsGenerator;
import org.crownhead.draughts.rules.DraughtsEndConditions;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.spi.EndCondition;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** Decides how a game ends: a side has crowned a man or has no move, or one of the variant's draws applies. All draws are automatic. */
final class DraughtsRules implements Rules<DraughtsBoard> {
    private static final Outcome WHITE_WINS = Outcome.win(Side.WHITE, "no-moves");
    private static final Outcome BLACK_WINS = Outcome.win(Side.BLACK, "no-moves");
    private static final Outcome WHITE_CROWNS = Outcome.win(Side.WHITE, "crowning");
    private static final Outcome BLACK_CROWNS = Outcome.win(Side.BLACK, "crowning");
    private static final Outcome THREEFOLD = Outcome.draw("threefold-repetition");
    private static final Outcome MOVE_LIMIT = Outcome.draw("move-limit");
    private static final Outcome ONE_PIECE_EACH = Outcome.draw("one-piece-each");

    private final DraughtsRuleSet rules;
    private final DraughtsGenerator generator;
    private final DrawCounts counts;

    DraughtsRules(DraughtsRuleSet rules, Geometry geometry, DraughtsGenerator generator) {
        this.rules = rules;
        this.generator = generator;
        counts = new DrawCounts(rules, geometry);
    }

    @Override
    public Outcome outcome(DraughtsBoard board) {
        if (generator.isWonByCrowning(board)) {
            // In a position that was set up, the side to move may be the only one with a king.
            boolean moverWins = board.countKings(board.sideToMove().opponent(), 0) == 0;
            return moverWins == board.isWhiteToMove() ? WHITE_CROWNS : BLACK_CROWNS;
        }
        return board.isWhiteToMove() == (rules.noMove() == DraughtsRuleSet.NoMove.WINS) ? WHITE_WINS : BLACK_WINS;
    }

    @Override
    public @Nullable Outcome adjudicate(DraughtsBoard board) {
        if (rules.draws().onePieceEach()
                && board.countOurs() * board.countTheirs() == 1
                && !generator.canCapture(board)) {
            return ONE_PIECE_EACH;
        }
        if (rules.draws().threefold() && board.repetitions() == 2) {
            return THREEFOLD;
        }
        return counts.reached(board) == DrawCounts.NONE ? null : MOVE_LIMIT;
    }

    @Override
    public int moveCounts() {
        return counts.size();
    }

    @Override
    public int pliesLeft(DraughtsBoard board, int count) {
        return counts.pliesLeft(board, count);
    }

    @Override
    public List<EndCondition> endConditions() {
        return DraughtsEndConditions.of(rules);
    }

    @Override
    public String endConditionId(DraughtsBoard board, String reason) {
        return reason.equals(MOVE_LIMIT.reason()) ? DraughtsEndConditions.idOfCount(counts.reached(board)) : reason;
    }

    @Override
    public boolean allowsDraws() {
        return DraughtsEndConditions.hasDraw(rules);
    }

    @Override
    public Optional<Explanation> explainOutcome(DraughtsBoard board, Outcome outcome) {
        Side mover = board.sideToMove();
        int left = board.count(mover, 0);
        String words = switch (outcome.reason()) {
            case "crowning" -> outcome.winner() + " was the first to bring a man to the last row.";
            case "one-piece-each" -> "Each side has only one piece left.";
            case "no-moves" ->
                left > 0 && left < rules.fewestPieces()
                        ? mover + " has fewer than " + rules.fewestPieces() + " pieces left."
                        : null;
            default -> null;
        };
        return Optional.ofNullable(words).map(Explanation::new);
    }
}
