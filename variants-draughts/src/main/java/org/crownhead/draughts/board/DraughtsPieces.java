package org.crownhead.draughts.board;

import java.util.List;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;

/** The four pieces. Their letters are those of the Hub protocol. */
public final class DraughtsPieces {
    public static final List<Piece> ALL = List.of(
            new Piece(Side.WHITE, "man", 'w', "●"),
            new Piece(Side.WHITE, "king", 'W', "♛"),
            new Piece(Side.BLACK, "man", 'b', "●"),
            new Piece(Side.BLACK, "king", 'B', "♛"));

    private DraughtsPieces() {}

    public static int index(boolean white, boolean king) {
        return index(white ? 0 : 1, king ? 1 : 0);
    }

    /** Takes 1 for true and 0 for false. */
    static int index(int isBlack, int isKing) {
        return 2 * isBlack + isKing;
    }

    public static boolean isWhite(int index) {
        return (index & 2) == 0;
    }

    public static boolean isKing(int index) {
        return (index & 1) != 0;
    }
}
