package org.crownhead.chess;

import static org.crownhead.chess.Pieces.BISHOP;
import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.KNIGHT;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Pieces.QUEEN;
import static org.crownhead.chess.Pieces.ROOK;
import static org.crownhead.chess.Squares.first;

/** Where the mover's pieces are threatened and where they would give check, found once for all of a position's moves. */
final class Perils {
    /** For each role, the squares that the enemy's lesser pieces attack; for a pawn or the king, those that pawns do. */
    private final long[] attacked = new long[KING + 1];
    /** For each role, the squares from which it attacks the enemy's king. */
    private final long[] checking = new long[KING + 1];

    private long surveyedKey;

    /** Returns three bits, the highest first: whether a move flees a threat, runs into one, and gives check. */
    int of(ChessBoard board, int role, int from, int to) {
        if (board.key() != surveyedKey) {
            surveyedKey = board.key();
            findAttacked(board);
            findChecking(board);
        }
        return bit(attacked[role], from) << 2 | bit(attacked[role], to) << 1 | bit(checking[role], to);
    }

    private void findAttacked(ChessBoard board) {
        long them = board.them();
        long squares = Attacks.pawns(board.turn() ^ 1, them & board.role(PAWN));
        attacked[PAWN] = squares;
        attacked[KNIGHT] = squares;
        attacked[BISHOP] = squares;
        attacked[KING] = squares;
        squares |= Attacks.knights(them & board.role(KNIGHT));
        for (long rest = them & board.role(BISHOP); rest != 0; rest &= rest - 1) {
            squares |= Attacks.bishop(first(rest), board.occupied());
        }
        attacked[ROOK] = squares;
        for (long rest = them & board.role(ROOK); rest != 0; rest &= rest - 1) {
            squares |= Attacks.rook(first(rest), board.occupied());
        }
        attacked[QUEEN] = squares;
    }

    private void findChecking(ChessBoard board) {
        long king = board.them() & board.role(KING);
        checking[PAWN] = Attacks.pawns(board.turn() ^ 1, king);
        checking[KNIGHT] = Attacks.knights(king);
        checking[BISHOP] = king == 0 ? 0 : Attacks.bishop(first(king), board.occupied());
        checking[ROOK] = king == 0 ? 0 : Attacks.rook(first(king), board.occupied());
        checking[QUEEN] = checking[BISHOP] | checking[ROOK];
    }

    private static int bit(long squares, int square) {
        return (int) (squares >>> square) & 1;
    }
}
