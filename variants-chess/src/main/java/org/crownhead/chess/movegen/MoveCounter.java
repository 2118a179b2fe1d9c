package org.crownhead.chess.movegen;

import static org.crownhead.chess.board.Squares.BACK_RANKS;
import static org.crownhead.chess.board.Squares.ahead;
import static org.crownhead.chess.board.Squares.east;
import static org.crownhead.chess.board.Squares.first;
import static org.crownhead.chess.board.Squares.west;

import org.crownhead.chess.board.Attacks;
import org.crownhead.chess.board.ChecksAndPins;
import org.crownhead.chess.board.Snapshot;

/** Counts legal moves by population counts, without listing any. */
final class MoveCounter {
    private final int promotionChoices;

    MoveCounter(int promotionChoices) {
        this.promotionChoices = promotionChoices;
    }

    /** Returns true if, out of check, a piece that is not pinned can take one step. It may overlook other moves. */
    static boolean hasPlainMove(Snapshot position) {
        long free = position.checkers() == 0 ? position.us() & ~position.pinned() : 0;
        long pushes = ahead(position.turn(), free & position.pawns()) & ~position.occupied();
        return pushes != 0 || (steps(position, free) & ~position.us()) != 0;
    }

    /** Returns some of the squares that knights and sliders attack, whatever else is on the board. */
    private static long steps(Snapshot position, long pieces) {
        long diagonal = pieces & position.diagonalSliders();
        long straight = pieces & position.straightSliders();
        long upOrDown = straight | west(diagonal) | east(diagonal);
        return upOrDown << 8 | upOrDown >>> 8 | Attacks.knights(pieces & position.knights());
    }

    /** Counts the moves to some squares, but castling, and all en passant captures. */
    int count(Snapshot position, long squares) {
        long targets = squares & ChecksAndPins.evasionTargets(position);
        int count = Long.bitCount(ChecksAndPins.safeKingTargets(position, squares))
                + Long.bitCount(ChecksAndPins.enPassantCapturers(position))
                + countMoves(position, position.us() & ~position.pinned(), targets);
        return position.pinned() == 0 ? count : count + countPinnedMoves(position, targets);
    }

    private int countPinnedMoves(Snapshot position, long targets) {
        int count = 0;
        for (long rest = position.pinned(); rest != 0; rest &= rest - 1) {
            count += countMoves(position, Long.lowestOneBit(rest), targets & ChecksAndPins.pinLine(position, rest));
        }
        return count;
    }

    private int countMoves(Snapshot position, long pieces, long targets) {
        long occupied = position.occupied();
        int count = countPawnMoves(position, pieces & position.pawns(), targets);
        for (long rest = pieces & position.knights(); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.knight(first(rest)) & targets);
        }
        for (long rest = pieces & position.diagonalSliders(); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.bishop(first(rest), occupied) & targets);
        }
        for (long rest = pieces & position.straightSliders(); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.rook(first(rest), occupied) & targets);
        }
        for (long rest = pieces & position.nonRoyalKings(); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.king(first(rest)) & targets);
        }
        return count;
    }

    private int countPawnMoves(Snapshot position, long pawns, long targets) {
        long front = ahead(position.turn(), pawns);
        long pushes = front & ~position.occupied();
        long victims = targets & position.them();
        long forward = (pushes | position.doublePushes(pushes)) & targets;
        int count = countEach(forward, west(front) & victims, east(front) & victims);
        if ((front & BACK_RANKS) == 0) {
            return count;
        }
        victims &= BACK_RANKS;
        return count
                + (promotionChoices - 1)
                        * countEach(forward & BACK_RANKS, west(front) & victims, east(front) & victims);
    }

    private static int countEach(long forward, long west, long east) {
        // A pawn steps only to empty squares and captures only on occupied ones.
        return Long.bitCount(forward | west) + Long.bitCount(east);
    }
}
