package org.crownhead.chess;

import static org.crownhead.chess.Pieces.BLACK;
import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.KNIGHT;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Pieces.WHITE;
import static org.crownhead.chess.Squares.bit;
import static org.crownhead.chess.Squares.first;
import static org.crownhead.chess.Squares.isSeveral;

/** Who attacks what on a board: the checks and pins that decide which moves are legal (3.9). */
final class Threats {
    private Threats() {}

    /** Returns the pieces of both sides that attack a square, if only the given squares were occupied. */
    static long attackers(ChessBoard board, int square, long occupied) {
        long pawns = (Attacks.pawns(WHITE, bit(square)) & board.colour(BLACK))
                | (Attacks.pawns(BLACK, bit(square)) & board.colour(WHITE));
        return occupied
                & ((pawns & board.role(PAWN))
                        | (Attacks.knight(square) & board.role(KNIGHT))
                        | (Attacks.king(square) & board.role(KING))
                        | (Attacks.bishop(square, occupied) & board.diagonalSliders())
                        | (Attacks.rook(square, occupied) & board.straightSliders()));
    }

    /**
     * Returns their pieces that give check and our pieces that are pinned: one walk finds both, and one set holds them.
     */
    static long checkersAndPinned(ChessBoard board) {
        long royal = board.royalKing();
        if (royal == 0) {
            return 0;
        }
        int king = first(royal);
        long us = board.us();
        long them = board.them();
        long found = them
                & ((Attacks.knight(king) & board.role(KNIGHT))
                        | (Attacks.pawns(board.turn(), royal) & board.role(PAWN)));
        long aimed = them
                & ((Attacks.bishopRays(king) & board.diagonalSliders())
                        | (Attacks.rookRays(king) & board.straightSliders()));
        for (; aimed != 0; aimed &= aimed - 1) {
            long shields = Attacks.between(king, first(aimed)) & (us | them);
            if (shields == 0) {
                found |= Long.lowestOneBit(aimed);
            } else if (!isSeveral(shields)) {
                found |= shields & us;
            }
        }
        return found;
    }

    static long checkers(ChessBoard board) {
        return checkersAndPinned(board) & board.them();
    }

    /** Returns the squares on which a piece other than the king may land: all, unless it must answer a check. */
    static long answers(int king, long checkers) {
        if (checkers == 0) {
            return Squares.ALL;
        }
        return isSeveral(checkers) ? 0 : checkers | Attacks.between(king, first(checkers));
    }

    /** Returns those of some squares that they do not attack, if only the given squares were occupied. */
    static long unattacked(ChessBoard board, long squares, long occupied) {
        long them = board.them();
        long safe = squares
                & ~Attacks.pawns(board.turn() ^ 1, them & board.role(PAWN))
                & ~Attacks.knights(them & board.role(KNIGHT))
                & ~Attacks.king(first(them & board.role(KING)));
        for (long rest = them & board.diagonalSliders(); rest != 0; rest &= rest - 1) {
            if ((Attacks.bishopRays(first(rest)) & safe) != 0) {
                safe &= ~Attacks.bishop(first(rest), occupied);
            }
        }
        for (long rest = them & board.straightSliders(); rest != 0; rest &= rest - 1) {
            if ((Attacks.rookRays(first(rest)) & safe) != 0) {
                safe &= ~Attacks.rook(first(rest), occupied);
            }
        }
        return safe;
    }

    /** Returns the squares among the targets to which our royal king may step. It cannot hide behind itself. */
    static long kingSteps(ChessBoard board, long targets) {
        long royal = board.royalKing();
        long steps = royal == 0 ? 0 : Attacks.king(first(royal)) & targets;
        return steps == 0 ? 0 : unattacked(board, steps, board.occupied() ^ royal);
    }

    /** Returns our pawns that may take en passant on a square. Two pawns leave the rank, so pins do not tell. */
    static long enPassantCapturers(ChessBoard board, int square) {
        long pawns = Attacks.pawns(board.turn() ^ 1, bit(square)) & board.us() & board.role(PAWN);
        if (board.royalKing() == 0) {
            return pawns;
        }
        long moved = board.occupied() ^ bit(square) ^ bit(square - Squares.forward(board.turn()));
        for (long rest = pawns; rest != 0; rest &= rest - 1) {
            long pawn = Long.lowestOneBit(rest);
            if ((attackers(board, first(board.royalKing()), moved ^ pawn) & board.them()) != 0) {
                pawns ^= pawn;
            }
        }
        return pawns;
    }
}
