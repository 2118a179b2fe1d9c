package org.crownhead.chess;

import static org.crownhead.chess.board.ChessPieces.KING;
import static org.crownhead.chess.board.ChessPieces.PAWN;
import static org.crownhead.chess.board.Squares.bit;

import org.crownhead.chess.board.Attacks;
import org.crownhead.chess.board.ChecksAndPins;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.Snapshot;

/** Static exchange evaluation (SEE): each side recaptures with its least valuable attacker, or stops. */
final class StaticExchange {
    private final int[] values;
    private final boolean kingIsRoyal;

    /** Takes the value of each role, and 0 for none. */
    StaticExchange(int[] values, boolean kingIsRoyal) {
        this.values = values;
        this.kingIsRoyal = kingIsRoyal;
    }

    /** Returns what a move wins before any reply: its victim, and what a promotion adds. */
    int materialGain(Snapshot position, long move) {
        return values[position.victim(move)]
                + (ChessMove.isPromotion(move) ? values[ChessMove.newType(move)] - values[PAWN] : 0);
    }

    /** Returns what a move loses by the recaptures on its square, beyond what it has won: 0 or more. Pins are ignored. */
    int loss(Snapshot position, long move, int won) {
        int from = ChessMove.from(move);
        int to = ChessMove.to(move);
        int exposed = values[ChessMove.isPromotion(move) ? ChessMove.newType(move) : position.roleAt(from)];
        if (won >= Math.max(0, exposed)) {
            return 0;
        }
        long occupied = position.occupied() ^ bit(from);
        if (ChessMove.kind(move) == ChessMove.EN_PASSANT) {
            occupied ^= bit(ChessMove.enPassantVictim(move));
        }
        long attackers = ChecksAndPins.attackers(position, to, occupied);
        long theirs = attackers & position.them();
        return Math.max(0, (theirs == 0 ? 0 : recapture(position, to, exposed, theirs, attackers, occupied)) - won);
    }

    /** Returns what the owner of the capturers, of which there is at least one, wins by taking on a square. */
    private int recapture(Snapshot position, int square, int victim, long capturers, long attackers, long occupied) {
        int role = PAWN;
        while ((capturers & position.role(role)) == 0) {
            role++;
        }
        long capturer = Long.lowestOneBit(capturers & position.role(role));
        long rest = occupied ^ capturer;
        long remaining = (attackers | sliders(position, square, capturer, rest)) & rest;
        long defenders = remaining & ((capturer & position.us()) == 0 ? position.us() : position.them());
        if (role == KING && kingIsRoyal) {
            return defenders == 0 ? victim : 0;
        }
        int reply = defenders == 0 ? 0 : recapture(position, square, values[role], defenders, remaining, rest);
        return Math.max(0, victim - reply);
    }

    /** Returns the sliders that attack a square along the kind of line that a capturer has left. */
    private static long sliders(Snapshot position, int square, long capturer, long occupied) {
        return (Attacks.rookRays(square) & capturer) != 0
                ? Attacks.rook(square, occupied) & position.straightSliders()
                : Attacks.bishop(square, occupied) & position.diagonalSliders();
    }
}
