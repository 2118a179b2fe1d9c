package org.crownhead.chess;

import org.crownhead.chess.board.Squares;
import org.crownhead.chess.endings.Goals;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.Region;
import org.crownhead.chess.rules.Sided;
import org.crownhead.spi.Side;

/** Makes the goals that a rule set states for the orthodox board: a flag, and a number of checks. */
final class OrthodoxGoals {
    private OrthodoxGoals() {}

    static Goals<ChessBoard> of(ChessRuleSet rules) {
        Goals<ChessBoard> goals = Goals.none();
        if (!rules.get(ChessRule.FLAG_REGION).equals(Sided.both(Region.NONE))) {
            Goal white = flag(rules, Side.WHITE);
            Goal black = flag(rules, Side.BLACK);
            goals = goals.withStated(
                    rules.get(ChessRule.FLAG_REASON),
                    (board, side) -> side == Side.WHITE ? white.isReached(board, side) : black.isReached(board, side));
        }
        int checks = rules.get(ChessRule.CHECKS_TO_WIN);
        return checks == 0 ? goals : withChecks(goals, rules.get(ChessRule.CHECKS_REASON), checks);
    }

    static Goals<ChessBoard> withChecks(Goals<ChessBoard> goals, String reason, int checks) {
        return goals.withStated(reason, (board, side) -> board.checksGiven(side.ordinal()) >= checks);
    }

    private static Goal flag(ChessRuleSet rules, Side owner) {
        long squares = flagRegion(rules, owner);
        String piece = rules.get(ChessRule.FLAG_PIECE).of(owner.ordinal());
        if (piece.equals(ChessRule.ANY_PIECE)) {
            return (board, side) -> (board.pieces(side) & squares) != 0;
        }
        int role = ChessRuleSet.FIDE.typeOf(piece);
        return (board, side) -> (board.pieces(side) & board.role(role) & squares) != 0;
    }

    static long flagRegion(ChessRuleSet rules, Side owner) {
        Region region = rules.get(ChessRule.FLAG_REGION).of(owner.ordinal());
        long squares = 0;
        for (int square = 0; square < Long.SIZE; square++) {
            squares |= region.contains(Squares.file(square), Squares.rank(square)) ? Squares.bit(square) : 0;
        }
        return squares;
    }
}
