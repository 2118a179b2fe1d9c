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

/** Bitboards of the threatened and the checking squares for each role, cached per position for move ordering. */
public final class ThreatMaps {
    private static final int CHECKING = NO_ROLE;

    /**
     * For each role, the squares that the enemy's lesser pieces attack; for a pawn or the king, those that pawns do. Then,
     * from {@link #CHECKING} on, the squares from which each role attacks the enemy's king.
     */
    private final long[] maps = new long[2 * NO_ROLE];

    private long cachedKey;

    ThreatMaps() {}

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
            findAttacked(position);
            findChecking(position);
        }
        return this;
    }

    private void findAttacked(Snapshot position) {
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

    private void findChecking(Snapshot position) {
        long king = position.them() & position.kings();
        maps[CHECKING + PAWN] = Attacks.pawns(position.turn() ^ 1, king);
        maps[CHECKING + KNIGHT] = Attacks.knights(king);
        maps[CHECKING + BISHOP] = king == 0 ? 0 : Attacks.bishop(first(king), position.occupied());
        maps[CHECKING + ROOK] = king == 0 ? 0 : Attacks.rook(first(king), position.occupied());
        maps[CHECKING + QUEEN] = checking(BISHOP) | checking(ROOK);
    }
}
