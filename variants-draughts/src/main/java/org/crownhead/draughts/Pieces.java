package org.crownhead.draughts;

import java.util.List;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;

/** The four pieces, and their pictures. Their letters are those of the Hub protocol. */
final class Pieces {
    static final List<Piece> ALL = List.of(
            new Piece(Side.WHITE, "man", 'w', "●"),
            new Piece(Side.WHITE, "king", 'W', "♛"),
            new Piece(Side.BLACK, "man", 'b', "●"),
            new Piece(Side.BLACK, "king", 'B', "♛"));

    private Pieces() {}

    static int index(boolean white, boolean king) {
        return (white ? 0 : 2) + (king ? 1 : 0);
    }

    static boolean isKing(int index) {
        return (index & 1) != 0;
    }

    /** Returns an SVG document. */
    static String art(int index) {
        Piece piece = ALL.get(index);
        return Resources.text("art/" + (piece.side() == Side.WHITE ? "white-" : "black-") + piece.name() + ".svg");
    }
}
