package org.crownhead.spi;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/**
 * Reads and writes FEN-style piece placement: the ranks from the top, separated by {@code /}, with a letter for each
 * piece and a number for each run of empty squares.
 */
public final class Placement {
    private Placement() {}

    public static String write(Layout layout, Board board) {
        return ranks(layout, board::pieceAt);
    }

    /** Writes the placement, and in a game with hands what they hold, in brackets. */
    static String write(Layout layout, Setup setup) {
        String held = layout.handPieces().stream()
                .map(piece -> String.valueOf(layout.pieces().get(piece).letter())
                        .repeat(setup.hands().get(piece)))
                .collect(Collectors.joining("", "[", "]"));
        return ranks(layout, setup.pieces()::get) + (layout.handPieces().isEmpty() ? "" : held);
    }

    private static String ranks(Layout layout, IntUnaryOperator pieceAt) {
        StringBuilder text = new StringBuilder();
        for (int rank = layout.height() - 1; rank >= 0; rank--) {
            int run = 0;
            for (int file = 0; file < layout.width(); file++) {
                int piece = pieceAt.applyAsInt(layout.square(file, rank));
                if (piece == Board.EMPTY) {
                    run++;
                } else {
                    text.append(run > 0 ? Integer.toString(run) : "")
                            .append(layout.pieces().get(piece).letter());
                    run = 0;
                }
            }
            text.append(run > 0 ? Integer.toString(run) : "").append(rank > 0 ? "/" : "");
        }
        return text.toString();
    }

    /**
     * Reads the first field of a position, and returns the piece on each square or {@link Board#EMPTY}.
     *
     * @throws BadPositionException if it does not fit the layout
     */
    public static int[] read(Layout layout, String position) {
        String[] ranks = position.strip().split("\\s", 2)[0].split("/", -1);
        if (ranks.length != layout.height()) {
            throw new BadPositionException(
                    position, "the board has " + layout.height() + " ranks, with / between them, not " + ranks.length);
        }
        int[] pieces = new int[layout.squares()];
        Arrays.fill(pieces, Board.EMPTY);
        for (int rank = 0; rank < ranks.length; rank++) {
            readRank(layout, position, ranks[ranks.length - 1 - rank], rank, pieces);
        }
        return pieces;
    }

    private static void readRank(Layout layout, String position, String text, int rank, int[] pieces) {
        int file = 0;
        int run = 0;
        for (int i = 0; i < text.length() && file + run <= layout.width(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                run = 10 * run + (c - '0');
                continue;
            }
            int piece = piece(layout.pieces(), position, c);
            int square = layout.square(file + run, rank);
            file += run + 1;
            run = 0;
            if (square != Layout.NO_SQUARE) {
                if (!layout.isPlayable(square)) {
                    throw new BadPositionException(position, "no piece can stand on " + layout.name(square));
                }
                pieces[square] = piece;
            }
        }
        if (file + run != layout.width()) {
            String amount = file + run > layout.width() ? "more" : "fewer";
            throw new BadPositionException(
                    position, "rank " + (rank + 1) + " has " + amount + " than " + layout.width() + " squares");
        }
    }

    private static int piece(List<Piece> pieces, String position, char letter) {
        for (int piece = 0; piece < pieces.size(); piece++) {
            if (pieces.get(piece).letter() == letter) {
                return piece;
            }
        }
        String letters =
                pieces.stream().map(piece -> String.valueOf(piece.letter())).collect(Collectors.joining());
        throw new BadPositionException(position, "'" + letter + "' is no piece; the pieces are " + letters);
    }
}
