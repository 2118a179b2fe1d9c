package org.crownhead.chess.board;

import static org.crownhead.chess.board.ChessPieces.BISHOP;
import static org.crownhead.chess.board.ChessPieces.KING;
import static org.crownhead.chess.board.ChessPieces.KNIGHT;
import static org.crownhead.chess.board.ChessPieces.NO_ROLE;
import static org.crownhead.chess.board.ChessPieces.PAWN;
import static org.crownhead.chess.board.ChessPieces.QUEEN;
import static org.crownhead.chess.board.ChessPieces.ROOK;
import static org.crownhead.chess.board.Squares.digit;
import static org.crownhead.chess.board.Squares.first;

import java.util.Arrays;

/** Bitboards of the threatened and the checking squares for each role, cached per position for move ordering. */
public final class ThreatMaps {
    private static final int CHECKING = NO_ROLE;

    /**
     * For each role, the squares that the enemy's lesser pieces attack; for a pawn or the king, those that pawns do. Then,
     * from {@link #CHECKING} on, the squares from which each role attacks the enemy's king.
     */
    private final long[] maps = new long[2 * NO_ROLE];

    /** Where captures are compulsory, it does not matter what the attacker is worth. */
    private final boolean everyAttackThreatens;

    private long cachedKey;

    ThreatMaps(boolean everyAttackThreatens) {
        this.everyAttackThreatens = everyAttackThreatens;
    }

    /** Returns three bits, the highest first: whether a move escapes a threat, enters one, and gives check. */
    public int flags(int role, int from, int to) {
        return digit(maps[role], from) << 2 | digit(maps[role], to) << 1 | digit(checking(role), to);
    }

    /** Returns the squares from which a role attacks the enemy's king. */
    public long checking(int role) {
        return maps[CHECKING + role];
    }

    ThreatMaps of(Snapshot position) {
        if (position.key() != cachedKey) {
            cachedKey = position.key();
            if (everyAttackThreatens) {
                findAttackedByAll(position);
            } else {
                findAttackedByLesser(position);
            }
            findChecking(position);
        }
        return this;
    }

    private void findAttackedByLesser(Snapshot position) {
        long them = position.them();
        long squares = Attacks.pawns(position.turn() ^ 1, them & position.pawns());
        maps[PAWN] = squares;
        maps[KNIGHT] = squares;
        maps[BISHOP] = squares;
        maps[KING] = squares;
        squares |= Attacks.knights(them & position.knights());
        for (long rest = them & position.diagonalSliders() & ~position.straightSliders(); rest != 0; rest &= rest - 1) {
            squares |= Attacks.bishop(first(rest), position.occupied());
        }
        maps[ROOK] = squares;
        for (long rest = them & position.straightSliders() & ~position.diagonalSliders(); rest != 0; rest &= rest - 1) {
            squares |= Attacks.rook(first(rest), position.occupied());
        }
        maps[QUEEN] = squares;
    }

    private void findAttackedByAll(Snapshot position) {
        long squares = 0;
        for (long rest = position.them() & ~position.pawns(); rest != 0; rest &= rest - 1) {
            squares |= Attacks.of(position.turn() ^ 1, position.roleAt(first(rest)), first(rest), position.occupied());
        }
        Arrays.fill(
                maps, 0, CHECKING, squares | Attacks.pawns(position.turn() ^ 1, position.them() & position.pawns()));
    }

    private void findChecking(Snapshot position) {
        long king = position.them() & position.kings();
        maps[CHECKING + PAWN] = Attacks.pawns(position.turn() ^ 1, king);
        maps[CHECKING + KNIGHT] = Attacks.knights(king);
        maps[CHECKING + BISHOP] = king == 0 ? 0 : Attacks.bishop(first(king), position.occupied());
        maps[CHECKING + ROOK] = king == 0 ? 0 : Attacks.rook(first(king), position.occupied());
        maps[CHECKING + QUEEN] = checking(BISHOP) | checking(ROOK);
    }
}
