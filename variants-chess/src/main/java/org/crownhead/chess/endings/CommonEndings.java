package org.crownhead.chess.endings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.board.ChessState;
import org.crownhead.chess.rules.Betza;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.Sided;
import org.crownhead.chess.rules.Verdict;
import org.crownhead.spi.EndCondition;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Mate, stalemate, repetition and the move rule, as a rule set states them. As in articles 9.2 to 9.6, a draw that
 * nobody claims comes by itself two repetitions later, or after half as many moves again.
 */
public final class CommonEndings {
    public static final Outcome DEAD_POSITION = Outcome.draw("dead-position");

    private static final int NEVER = Integer.MAX_VALUE;

    private final ChessRuleSet rules;
    private final Ending checkmate;
    private final Ending stalemate;
    private final int pliesToClaim;
    private final int pliesToDraw;
    private final String moveClaim;
    private final Outcome moveDraw;
    private final int repetitionsToClaim;
    private final int repetitionsToEnd;
    private final String repetitionClaim;
    private final Ending repetition;

    public CommonEndings(ChessRuleSet rules) {
        this.rules = rules;
        checkmate = Ending.of(rules.get(ChessRule.CHECKMATE), "checkmate");
        Verdict withNoMove = rules.get(ChessRule.STALEMATE);
        stalemate = Ending.of(withNoMove, withNoMove == Verdict.DRAWS ? "stalemate" : "no-moves");

        int moves = rules.get(ChessRule.MOVE_RULE);
        boolean isAutomatic = rules.get(ChessRule.MOVE_RULE_AUTOMATIC);
        pliesToClaim = moves == 0 || isAutomatic ? NEVER : 2 * moves;
        pliesToDraw = moves == 0 ? NEVER : isAutomatic ? 2 * moves : 3 * moves;
        moveClaim = moves == 50 ? "fifty-moves" : "move-rule";
        moveDraw = Outcome.draw(isAutomatic ? moveClaim : moves == 50 ? "seventy-five-moves" : "move-limit");
        int times = rules.get(ChessRule.REPETITIONS);
        Verdict verdict = rules.get(ChessRule.REPETITION);
        boolean isClaimed = times > 0 && verdict == Verdict.DRAWS;
        repetitionsToClaim = isClaimed ? times : NEVER;
        repetitionsToEnd = isClaimed ? times + 2 : times == 0 ? NEVER : times;
        repetitionClaim = repetitionReason(repetitionsToClaim);
        Ending forMover = Ending.of(verdict, repetitionReason(repetitionsToEnd));
        repetition = rules.get(ChessRule.REPETITION_ABSOLUTE)
                ? new Ending(forMover.ofWhite(), forMover.ofWhite())
                : forMover;
    }

    /** Returns the outcome where the side to move has no move, and nobody has reached a goal. */
    public Outcome withoutMoves(ChessState board) {
        return (board.isCheck() ? checkmate : stalemate).of(board.turn());
    }

    public @Nullable Outcome adjudicate(ChessState board) {
        if (board.halfmoveClock() >= pliesToDraw) {
            return moveDraw;
        }
        return repetitionsToEnd != NEVER && board.hasOccurred(repetitionsToEnd) ? repetition.of(board.turn()) : null;
    }

    public List<String> claims(ChessState board) {
        List<String> claims = new ArrayList<>();
        if (repetitionsToClaim != NEVER && board.hasOccurred(repetitionsToClaim)) {
            claims.add(repetitionClaim);
        }
        if (board.halfmoveClock() >= pliesToClaim) {
            claims.add(moveClaim);
        }
        return claims;
    }

    /** Returns the plies until the move rule can be claimed. */
    public int pliesLeft(ChessState board) {
        return pliesToClaim - board.halfmoveClock();
    }

    /** Returns whether a search may take the position for a draw: it is repeated, or the move rule can be claimed. */
    public <B extends ChessState> boolean isAsGoodAsDrawn(B board, MoveGenerator<B> generator) {
        return (repetitionsToClaim != NEVER && board.hasOccurred(2))
                || (board.halfmoveClock() >= pliesToClaim && generator.hasMoves(board, board.scratch()));
    }

    /** Returns all ways in which the game can end, after those of its goals. */
    public List<EndCondition> endConditions(List<String> goals) {
        List<String> reasons = new ArrayList<>(goals);
        if (rules.get(ChessRule.CHECKING) && (rules.get(ChessRule.ROYAL) || rules.get(ChessRule.PSEUDO_ROYAL))) {
            reasons.add(checkmate.reason());
        }
        reasons.addAll(List.of(stalemate.reason(), DEAD_POSITION.reason()));
        addIf(reasons, repetitionsToClaim, repetitionClaim);
        addIf(reasons, pliesToClaim, moveClaim);
        addIf(reasons, repetitionsToEnd, repetition.reason());
        addIf(reasons, pliesToDraw, moveDraw.reason());
        return reasons.stream().distinct().map(EndCondition::of).toList();
    }

    /**
     * Returns false for a race that must be decided: every piece only advances, so that nothing repeats, the move rule
     * never runs out, and no ending is a draw.
     */
    public boolean allowsDraws() {
        boolean onlyAdvances = !rules.get(ChessRule.DROPS)
                && rules.get(ChessRule.PASS).equals(Sided.both(false))
                && rules.get(ChessRule.PASS_ON_STALEMATE).equals(Sided.both(false))
                && rules.get(ChessRule.PIECES).stream()
                        .flatMap(piece -> Betza.parse(piece.betza()).stream())
                        .allMatch(way -> way.ranks() > 0);
        boolean hasNoCount = pliesToDraw == NEVER
                || rules.get(ChessRule.MOVE_RULE_TYPES)
                        .map(types -> types.containsAll(rules.pieceNames()))
                        .equals(Sided.both(true));
        boolean hasDrawnEnding = rules.get(ChessRule.STALEMATE) == Verdict.DRAWS
                || rules.get(ChessRule.CHECKMATE) == Verdict.DRAWS
                || rules.get(ChessRule.EXTINCTION).isPresent()
                || rules.get(ChessRule.FLAG_REPLY);
        return !onlyAdvances || !hasNoCount || hasDrawnEnding;
    }

    /** Returns the checks given, where they are counted. */
    public Optional<String> standing(ChessState board) {
        int goal = rules.get(ChessRule.CHECKS_TO_WIN);
        return goal == 0
                ? Optional.empty()
                : Optional.of("Checks given, of " + goal + ": White " + board.checksGiven(ChessPieces.WHITE)
                        + ", Black " + board.checksGiven(ChessPieces.BLACK));
    }

    private static void addIf(List<String> reasons, int limit, String reason) {
        if (limit != NEVER) {
            reasons.add(reason);
        }
    }

    private static String repetitionReason(int times) {
        return switch (times) {
            case 2 -> "twofold-repetition";
            case 3 -> "threefold-repetition";
            case 4 -> "fourfold-repetition";
            case 5 -> "fivefold-repetition";
            default -> "repetition";
        };
    }
}
