package org.crownhead.chess;

/** A kind of chess piece, of either side. */
public enum Role {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING
}
