package org.crownhead.chess;

import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.PAWN;

/**
 * Packs a move into 16 bits: two squares and a kind. Castling is the king taking its own rook, which is unambiguous
 * wherever the two start.
 */
final class Moves {
    // A promotion's kind is the role that the pawn becomes, so that a pawn which stays a pawn makes a plain move.
    static final int PLAIN = PAWN;
    static final int DOUBLE_STEP = KING + 1;
    static final int EN_PASSANT = KING + 2;
    static final int CASTLING = KING + 3;

    /** Hands the turn over. No real move has these bits: it would go from a1 to a1. */
    static final long NULL = 0;

    private Moves() {}

    static long of(int from, int to, int kind) {
        return from | to << 6 | kind << 12;
    }

    static int from(long move) {
        return (int) move & 63;
    }

    static int to(long move) {
        return (int) move >> 6 & 63;
    }

    static int kind(long move) {
        return (int) move >> 12 & 15;
    }

    static boolean isCastling(long move) {
        return kind(move) == CASTLING;
    }

    static boolean isPromotion(long move) {
        return kind(move) > PAWN && kind(move) <= KING;
    }

    /** Returns where the moving piece ends: the king, in castling. */
    static int destination(long move) {
        return isCastling(move) ? Castles.kingTo(from(move), to(move)) : to(move);
    }

    /** Returns where the pawn stands that an en passant capture takes. */
    static int passedPawn(long move) {
        return (from(move) & 56) | Squares.file(to(move));
    }
}
