package org.crownhead.chess;

import static org.crownhead.chess.Pieces.BISHOP;
import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.KNIGHT;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Pieces.QUEEN;
import static org.crownhead.chess.Squares.DARK;

/** Which material can give mate by some sequence of legal moves, the loser's help included (5.2.2). */
final class MatingMaterial {
    private MatingMaterial() {}

    static boolean suffices(ChessBoard board, int colour) {
        long men = board.colour(colour) & ~board.role(KING);
        long helpers = board.colour(colour ^ 1) & ~board.role(KING);
        if ((men & (board.role(PAWN) | board.straightSliders())) != 0) {
            return true;
        }
        if ((men & board.role(KNIGHT)) != 0) {
            // A lone knight needs the king hemmed in by its own piece, and a queen there would take the knight.
            return Squares.isSeveral(men) || (helpers & ~board.role(QUEEN)) != 0;
        }
        // Bishops of one colour need a piece on the other colour that can neither take them nor block the check.
        long bishops = board.role(BISHOP);
        boolean onBothColours = (bishops & DARK) != 0 && (bishops & ~DARK) != 0;
        return men != 0 && (onBothColours || (helpers & (board.role(PAWN) | board.role(KNIGHT))) != 0);
    }
}
