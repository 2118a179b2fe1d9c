package org.crownhead.chess;

import static org.crownhead.chess.board.ChessPieces.KING;
import static org.crownhead.chess.board.ChessPieces.PAWN;
import static org.crownhead.chess.board.Squares.BACK_RANKS;

import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.board.Snapshot;
import org.crownhead.chess.board.Squares;
import org.crownhead.chess.heuristics.GoalValues;
import org.crownhead.chess.movegen.LegalMoveGenerator;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** Finds the moves on the orthodox board that reach a flag or give a direct check that counts, and values them. */
final class GoalMoves {
    private final int checksToWin;
    /** For each piece, the squares on which it wins. */
    private final long[] flags = new long[2 * (KING + 1)];

    private final boolean exist;

    GoalMoves(ChessRuleSet rules) {
        checksToWin = rules.get(ChessRule.CHECKS_TO_WIN);
        long anyFlag = 0;
        for (int piece = 0; piece < flags.length; piece++) {
            Side side = ChessPieces.side(ChessPieces.colour(piece));
            String runner = rules.get(ChessRule.FLAG_PIECE).of(side.ordinal());
            if (runner.equals(ChessRule.ANY_PIECE) || runner.equals(ChessPieces.name(ChessPieces.role(piece)))) {
                flags[piece] = OrthodoxGoals.flagRegion(rules, side);
                anyFlag |= flags[piece];
            }
        }
        exist = checksToWin > 0 || anyFlag != 0;
    }

    /** Returns whether the game has such moves. */
    boolean exist() {
        return exist;
    }

    /** Adds those that neither capture nor take a pawn to the last rank. */
    void generateQuiet(ChessBoard board, LegalMoveGenerator<ChessBoard> legal, MoveList moves) {
        Snapshot position = board.current();
        for (int role = PAWN; role <= KING; role++) {
            long pieces = position.us() & position.role(role);
            long targets = (flags(position, role) | checks(position, role)) & ~(role == PAWN ? BACK_RANKS : 0);
            if (pieces != 0 && targets != 0) {
                legal.generateQuiet(board, pieces, targets, moves);
            }
        }
    }

    /** Returns what a move gains towards a goal, or 0. */
    int value(Snapshot position, long move) {
        if (ChessMove.isCastling(move)) {
            return 0;
        }
        int role = ChessMove.isPromotion(move) ? ChessMove.newType(move) : position.roleAt(ChessMove.from(move));
        if (Squares.contains(flags(position, role), ChessMove.to(move))) {
            return GoalValues.DECISIVE;
        }
        if (!Squares.contains(checks(position, role), ChessMove.to(move))) {
            return 0;
        }
        return GoalValues.ofCheck(position.checksGiven(position.turn()), checksToWin);
    }

    private long flags(Snapshot position, int role) {
        return flags[ChessPieces.piece(position.turn(), role)];
    }

    private long checks(Snapshot position, int role) {
        return checksToWin == 0 ? 0 : position.threats().checking(role);
    }
}
