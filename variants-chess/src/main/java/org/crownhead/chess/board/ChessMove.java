package org.crownhead.chess.board;

/**
 * Packs a move into 24 bits: two squares of the layout, a kind, and the type of piece that a promotion, a demotion or a
 * drop leaves on the board. Castling is the king taking its own rook, which is unambiguous wherever the two start.
 */
public final class ChessMove {
    public static final int NORMAL = 0;
    public static final int DOUBLE_PUSH = 1;
    public static final int EN_PASSANT = 2;
    public static final int CASTLING = 3;
    /** A pawn becomes a piece of its owner's choice. */
    public static final int PROMOTION = 4;
    /** A piece becomes its one promoted form, as in shogi. */
    public static final int PIECE_PROMOTION = 5;

    public static final int DEMOTION = 6;
    /** Both squares are the one on which the piece is dropped. */
    public static final int DROP = 7;
    /** Both squares are the king's, or a1 for a side that has none. */
    public static final int PASS = 8;

    /** The null move. No real move has these bits: it would go from a1 to a1. */
    public static final long NULL = 0;

    private ChessMove() {}

    public static long of(int from, int to, int kind) {
        return from | to << 7 | kind << 14;
    }

    public static long of(int from, int to, int kind, int newType) {
        return of(from, to, kind) | newType << 18;
    }

    public static int from(long move) {
        return (int) move & 127;
    }

    public static int to(long move) {
        return (int) move >> 7 & 127;
    }

    public static int kind(long move) {
        return (int) move >> 14 & 15;
    }

    public static int newType(long move) {
        return (int) move >> 18 & 63;
    }

    public static boolean isCastling(long move) {
        return kind(move) == CASTLING;
    }

    public static boolean isPromotion(long move) {
        return kind(move) == PROMOTION;
    }

    /** Returns whether a move turns its piece into one of the {@link #newType}. */
    public static boolean changesType(long move) {
        return kind(move) == PROMOTION || kind(move) == PIECE_PROMOTION || kind(move) == DEMOTION;
    }

    /** Returns where the moving piece ends: the king, in castling. */
    public static int destination(long move) {
        return isCastling(move) ? CastlingPaths.kingTo(from(move), to(move)) : to(move);
    }

    /** Returns the square of the pawn that an en passant move captures. */
    public static int enPassantVictim(long move) {
        return (from(move) & 56) | Squares.file(to(move));
    }
}
