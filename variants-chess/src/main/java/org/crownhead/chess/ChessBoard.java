package org.crownhead.chess;

import org.crownhead.chess.board.BoardState;
import org.crownhead.chess.board.FenFields;
import org.crownhead.chess.rules.OrthodoxRules;
import org.crownhead.spi.Board;
import org.crownhead.spi.Side;

/** A position of chess, or of a game derived from it, with the moves that led to it. */
public final class ChessBoard extends BoardState implements Board {
    ChessBoard(FenFields fields, OrthodoxRules rules) {
        super(fields, rules);
    }

    private ChessBoard(ChessBoard other) {
        super(other);
    }

    /** Returns the bitboard of a side's pieces: a1 is bit 0, b1 is bit 1 and h8 is bit 63. */
    public long pieces(Side side) {
        return colour(side.ordinal());
    }

    /** Returns the bitboard of a side's pieces of one kind. */
    public long pieces(Side side, Role role) {
        return pieces(side) & role(role.ordinal());
    }

    /** Returns whether the side to move is in check: never, in a game without check. */
    @Override
    public boolean isCheck() {
        return current().checkers() != 0;
    }

    @Override
    public ChessBoard copy() {
        return new ChessBoard(this);
    }
}
