package org.crownhead.chess.board;

import static org.crownhead.chess.board.Squares.bit;
import static org.crownhead.chess.board.Squares.first;
import static org.crownhead.chess.board.Squares.moreThanOne;

/** Finds the attackers, checkers and pinned pieces that decide which moves are legal (3.9). */
public final class ChecksAndPins {
    private ChecksAndPins() {}

    /** Returns the pieces of both sides that attack a square, if only the given squares were occupied. */
    public static long attackers(Snapshot position, int square, long occupied) {
        long pawns = (Attacks.pawn(position.turn(), square) & position.them())
                | (Attacks.pawn(position.turn() ^ 1, square) & position.us());
        return occupied
                & ((pawns & position.pawns())
                        | (Attacks.knight(square) & position.knights())
                        | (Attacks.king(square) & position.kings())
                        | (Attacks.bishop(square, occupied) & position.diagonalSliders())
                        | (Attacks.rook(square, occupied) & position.straightSliders()));
    }

    /** Returns their checkers and our pinned pieces in one bitboard, since one pass finds both. */
    static long checkersAndPinned(Snapshot position) {
        int king = first(position.royalKing());
        long us = position.us();
        long them = position.them();
        long found = them
                & ((Attacks.knight(king) & position.knights())
                        | (Attacks.pawn(position.turn(), king) & position.pawns()));
        long snipers = them
                & ((Attacks.bishopRays(king) & position.diagonalSliders())
                        | (Attacks.rookRays(king) & position.straightSliders()));
        for (; snipers != 0; snipers &= snipers - 1) {
            long blockers = Attacks.between(king, first(snipers)) & (us | them);
            if (blockers == 0) {
                found |= Long.lowestOneBit(snipers);
            } else if (!moreThanOne(blockers)) {
                found |= blockers & us;
            }
        }
        return found;
    }

    /** Returns the squares to which a piece other than the king may move: all of them, unless the king is in check. */
    public static long evasionTargets(Snapshot position) {
        long checkers = position.checkers();
        if (checkers == 0) {
            return Squares.ALL;
        }
        if (moreThanOne(checkers)) {
            return 0;
        }
        boolean canBeBlocked = (checkers & position.knights()) == 0;
        return checkers | (canBeBlocked ? Attacks.between(first(position.royalKing()), first(checkers)) : 0);
    }

    /** Returns the given squares that they do not attack, under the given occupancy. */
    static long unattacked(Snapshot position, long squares, long occupied) {
        long them = position.them();
        long safe = squares
                & ~Attacks.pawns(position.turn() ^ 1, them & position.pawns())
                & ~Attacks.knights(them & position.knights())
                & ~Attacks.king(first(them & position.kings()));
        for (long rest = them & position.diagonalSliders(); rest != 0; rest &= rest - 1) {
            if ((Attacks.bishopRays(first(rest)) & safe) != 0) {
                safe &= ~Attacks.bishop(first(rest), occupied);
            }
        }
        for (long rest = them & position.straightSliders(); rest != 0; rest &= rest - 1) {
            if ((Attacks.rookRays(first(rest)) & safe) != 0) {
                safe &= ~Attacks.rook(first(rest), occupied);
            }
        }
        return safe;
    }

    /** Returns the targets to which our royal king may move. It is removed first, so that sliders attack through it. */
    public static long safeKingTargets(Snapshot position, long targets) {
        long royal = position.royalKing();
        long steps = royal == 0 ? 0 : Attacks.king(first(royal)) & targets;
        return steps == 0 ? 0 : unattacked(position, steps, position.occupied() ^ royal);
    }

    /** Returns the line to which the first of some pinned pieces must keep. */
    public static long pinLine(Snapshot position, long pinned) {
        return Attacks.line(first(position.royalKing()), first(pinned));
    }

    public static long enPassantCapturers(Snapshot position) {
        return position.enPassant() == Snapshot.NO_EN_PASSANT ? 0 : enPassantCapturers(position, position.enPassant());
    }

    /**
     * Returns our pawns that may capture en passant on a square. Two pawns leave the rank, so a pin test is not enough.
     */
    static long enPassantCapturers(Snapshot position, int square) {
        long pawns = Attacks.pawn(position.turn() ^ 1, square) & position.us() & position.pawns();
        if (position.royalKing() == 0) {
            return pawns;
        }
        long moved = position.occupied() ^ bit(square) ^ bit(square - Squares.forward(position.turn()));
        for (long rest = pawns; rest != 0; rest &= rest - 1) {
            long pawn = Long.lowestOneBit(rest);
            if ((attackers(position, first(position.royalKing()), moved ^ pawn) & position.them()) != 0) {
                pawns ^= pawn;
            }
        }
        return pawns;
    }
}
