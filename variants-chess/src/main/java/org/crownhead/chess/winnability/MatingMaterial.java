package org.crownhead.chess.winnability;

import static org.crownhead.chess.board.ChessPieces.BISHOP;
import static org.crownhead.chess.board.ChessPieces.KING;
import static org.crownhead.chess.board.ChessPieces.KNIGHT;
import static org.crownhead.chess.board.ChessPieces.PAWN;
import static org.crownhead.chess.board.ChessPieces.QUEEN;
import static org.crownhead.chess.board.Squares.DARK;

import org.crownhead.chess.board.BoardState;
import org.crownhead.chess.board.Squares;

/** Decides whether a side's material can mate by any sequence of legal moves, helpmates included (5.2.2). */
public final class MatingMaterial {
    private MatingMaterial() {}

    public static boolean isSufficient(BoardState board, int colour) {
        long pieces = board.colour(colour) & ~board.role(KING);
        long enemies = board.colour(colour ^ 1) & ~board.role(KING);
        if ((pieces & (board.role(PAWN) | board.current().straightSliders())) != 0) {
            return true;
        }
        if ((pieces & board.role(KNIGHT)) != 0) {
            // A lone knight needs the king blocked by its own piece, and a queen there would capture the knight.
            return Squares.moreThanOne(pieces) || (enemies & ~board.role(QUEEN)) != 0;
        }
        // Bishops of one colour need a piece on the other colour that can neither take them nor block the check.
        long bishops = board.role(BISHOP);
        boolean onBothColours = (bishops & DARK) != 0 && (bishops & ~DARK) != 0;
        return pieces != 0 && (onBothColours || (enemies & (board.role(PAWN) | board.role(KNIGHT))) != 0);
    }
}
