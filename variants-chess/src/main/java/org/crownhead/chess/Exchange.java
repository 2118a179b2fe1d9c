package org.crownhead.chess;

import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Squares.bit;

/** Weighs the captures on one square without playing them: each side takes with its least piece, or stops. */
final class Exchange {
    private final int[] values;
    private final boolean kingIsRoyal;

    /** Takes the value of each role, and 0 for none. */
    Exchange(int[] values, boolean kingIsRoyal) {
        this.values = values;
        this.kingIsRoyal = kingIsRoyal;
    }

    /** Returns what a move wins before any reply: its victim, and what a promotion adds. */
    int spoils(ChessBoard board, long move) {
        return values[board.victim(move)] + (Moves.isPromotion(move) ? values[Moves.kind(move)] - values[PAWN] : 0);
    }

    /** Returns what a move wins once the recaptures are over. Pins are overlooked. */
    int balance(ChessBoard board, long move) {
        int from = Moves.from(move);
        long occupied = board.occupied() ^ bit(from);
        if (Moves.kind(move) == Moves.EN_PASSANT) {
            occupied ^= bit(Moves.passedPawn(move));
        }
        int standing = Moves.isPromotion(move) ? Moves.kind(move) : board.roleAt(from);
        return spoils(board, move) - recapture(board, Moves.to(move), standing, board.turn() ^ 1, occupied);
    }

    private int recapture(ChessBoard board, int square, int victim, int colour, long occupied) {
        long attackers = Threats.attackers(board, square, occupied);
        long ours = attackers & board.colour(colour);
        if (ours == 0) {
            return 0;
        }
        int role = PAWN;
        while ((ours & board.role(role)) == 0) {
            role++;
        }
        long rest = occupied ^ Long.lowestOneBit(ours & board.role(role));
        if (role == KING && kingIsRoyal) {
            boolean defended = (Threats.attackers(board, square, rest) & board.colour(colour ^ 1)) != 0;
            return defended ? 0 : values[victim];
        }
        return Math.max(0, values[victim] - recapture(board, square, role, colour ^ 1, rest));
    }
}
