package org.crownhead.chess;

import java.util.ArrayList;
import java.util.List;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;

/** The numbers by which the hot path knows colours, roles and pieces, and the names that people know them by. */
final class Pieces {
    // The ordinals of Side.
    static final int WHITE = 0;
    static final int BLACK = 1;

    // The ordinals of Role.
    static final int PAWN = 0;
    static final int KNIGHT = 1;
    static final int BISHOP = 2;
    static final int ROOK = 3;
    static final int QUEEN = 4;
    static final int KING = 5;
    static final int NO_ROLE = 6;

    static final String LETTERS = "PNBRQK";

    // Filled figurines for both sides: a terminal tells them apart by colour.
    private static final String GLYPHS = "♟♞♝♜♛♚";
    private static final List<String> NAMES = List.of("pawn", "knight", "bishop", "rook", "queen", "king");

    static final Layout LAYOUT = Layout.of(8, 8, all()).checkered();

    private Pieces() {}

    /** Returns a piece's place in the layout. */
    static int piece(int colour, int role) {
        return role << 1 | colour;
    }

    static int colour(int piece) {
        return piece & 1;
    }

    static int role(int piece) {
        return piece >> 1;
    }

    static Side side(int colour) {
        return colour == WHITE ? Side.WHITE : Side.BLACK;
    }

    static String name(int role) {
        return NAMES.get(role);
    }

    private static List<Piece> all() {
        List<Piece> pieces = new ArrayList<>();
        for (int role = PAWN; role <= KING; role++) {
            char letter = LETTERS.charAt(role);
            String glyph = GLYPHS.substring(role, role + 1);
            pieces.add(new Piece(Side.WHITE, name(role), letter, glyph));
            pieces.add(new Piece(Side.BLACK, name(role), Character.toLowerCase(letter), glyph));
        }
        return pieces;
    }
}
