package org.crownhead.chess.board;

import static org.crownhead.chess.board.Squares.bit;
import static org.crownhead.chess.board.Squares.first;

/** The destinations and paths of king and rook in castling (3.8). They may start on any files. */
public final class CastlingPaths {
    private CastlingPaths() {}

    public static int kingTo(int king, int rook) {
        return (king & 56) | (rook > king ? 6 : 2);
    }

    public static int rookTo(int king, int rook) {
        return (king & 56) | (rook > king ? 5 : 3);
    }

    /** Returns the rooks with which the side to move may castle now. */
    public static long available(Snapshot position) {
        long rights = position.castlingRooks() & position.us();
        if (rights == 0 || position.checkers() != 0) {
            return 0;
        }
        int king = first(position.royalKing());
        // Wherever they start, the paths of the two cover all squares between them.
        long rooks = rights & Attacks.rankAttacks(king, position.occupied());
        for (long rest = rooks; rest != 0; rest &= rest - 1) {
            int rook = first(rest);
            if (blockers(position, king, rook) != 0 || attackedOnPath(position, king, rook) != 0) {
                rooks ^= bit(rook);
            }
        }
        return rooks;
    }

    /** Returns the other pieces on the squares that king and rook must cross or land on. */
    private static long blockers(Snapshot position, int king, int rook) {
        return (span(king, kingTo(king, rook)) | span(rook, rookTo(king, rook))) & others(position, king, rook);
    }

    /** Returns the attacked squares on the king's path. The rook is removed first, as it may block an attack on one. */
    private static long attackedOnPath(Snapshot position, int king, int rook) {
        long way = span(king, kingTo(king, rook));
        return way & ~ChecksAndPins.unattacked(position, way, others(position, king, rook));
    }

    private static long others(Snapshot position, int king, int rook) {
        return position.occupied() ^ bit(king) ^ bit(rook);
    }

    /** Returns two squares of a rank and all between them. */
    private static long span(int one, int other) {
        return ((-1L << one) ^ (-1L << other)) | bit(one) | bit(other);
    }
}
