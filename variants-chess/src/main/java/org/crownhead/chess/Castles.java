package org.crownhead.chess;

import static org.crownhead.chess.Squares.bit;
import static org.crownhead.chess.Squares.first;

/** Where castling takes the king and the rook, and what bars it (3.8). They may start on any files. */
final class Castles {
    private Castles() {}

    static int kingTo(int king, int rook) {
        return (king & 56) | (rook > king ? 6 : 2);
    }

    static int rookTo(int king, int rook) {
        return (king & 56) | (rook > king ? 5 : 3);
    }

    /** Returns the rooks with which the side to move, which is not in check, may castle now. */
    static long available(ChessBoard board) {
        long rooks = board.castlingRooks() & board.us();
        for (long rest = rooks; rest != 0; rest &= rest - 1) {
            int king = first(board.royalKing());
            int rook = first(rest);
            if (obstacles(board, king, rook) != 0 || attackedOnTheWay(board, king, rook) != 0) {
                rooks ^= bit(rook);
            }
        }
        return rooks;
    }

    /** Returns the other pieces on the squares that king and rook must cross or land on. */
    static long obstacles(ChessBoard board, int king, int rook) {
        return (span(king, kingTo(king, rook)) | span(rook, rookTo(king, rook))) & others(board, king, rook);
    }

    /** Returns the attacked squares on the king's way. The rook is lifted first, as it may be shielding one. */
    static long attackedOnTheWay(ChessBoard board, int king, int rook) {
        long way = span(king, kingTo(king, rook));
        return way & ~Threats.unattacked(board, way, others(board, king, rook));
    }

    private static long others(ChessBoard board, int king, int rook) {
        return board.occupied() ^ bit(king) ^ bit(rook);
    }

    /** Returns two squares of a rank and all between them. */
    private static long span(int one, int other) {
        return ((-1L << one) ^ (-1L << other)) | bit(one) | bit(other);
    }
}
