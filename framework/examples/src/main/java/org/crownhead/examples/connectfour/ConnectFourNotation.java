package org.crownhead.examples.connectfour;

import static org.crownhead.examples.connectfour.ConnectFour.LAYOUT;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;
import org.crownhead.spi.Continuations;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Placement;
import org.crownhead.spi.Side;

/** Writes a position as its placement and {@code w} or {@code b}, and a move as the square on which its disc lands. */
final class ConnectFourNotation implements Notation<ConnectFourBoard> {
    @Override
    public ConnectFourBoard readPosition(String text, Consumer<String> warnings) {
        int[] pieces = Placement.read(LAYOUT, text);
        long[] discs = new long[2];
        for (int square = 0; square < pieces.length; square++) {
            if (pieces[square] != Board.EMPTY) {
                discs[pieces[square]] |= ConnectFourBitboards.of(square);
            }
        }
        int mover = Long.bitCount(discs[0]) - Long.bitCount(discs[1]);
        if (mover != 0 && mover != 1) {
            throw new BadPositionException(text, "White must have as many discs as Black, or one more");
        }
        long floating = ConnectFourBitboards.floating(discs[0] | discs[1]);
        if (floating != 0) {
            throw new BadPositionException(
                    text, "nothing is under the disc on " + LAYOUT.name(ConnectFourBitboards.square(floating)));
        }
        ConnectFourBoard board = new ConnectFourBoard(discs[mover], discs[1 - mover]);
        if (ConnectFourBitboards.hasFour(board.us())) {
            throw new BadPositionException(text, "the side to move has four in a row already");
        }
        if (!text.matches("\\S+(\\s+" + sideLetter(board) + ")?")) {
            throw new BadPositionException(
                    text, "by the number of discs, only " + sideLetter(board) + " may follow the ranks");
        }
        return board;
    }

    @Override
    public String writePosition(ConnectFourBoard board) {
        return Placement.write(LAYOUT, board) + " " + sideLetter(board);
    }

    @Override
    public int moveNumber(ConnectFourBoard board) {
        return Long.bitCount(board.us()) + 1;
    }

    @Override
    public String writeMove(ConnectFourBoard board, long move) {
        return LAYOUT.name(ConnectFourBitboards.square(move));
    }

    /** Also reads a column alone, as a letter or as a number from 1. */
    @Override
    public long readMove(ConnectFourBoard board, MoveList legal, String text) {
        if (text.matches("[a-gA-G][1-6]|[a-gA-G1-7]")) {
            char name = text.toLowerCase(Locale.ROOT).charAt(0);
            long move = dropInto(name - (Character.isDigit(name) ? '1' : 'a'), legal)
                    .orElseThrow(() -> new IllegalMoveException(text, "that column is full"));
            if (text.length() == 1) {
                return move;
            }
        }
        return Notation.super.readMove(board, legal, text);
    }

    /** A click anywhere in a column drops a disc into it. */
    @Override
    public Continuations continuations(ConnectFourBoard board, Layout layout, MoveList legal, List<Integer> clicked) {
        return clicked.size() == 1
                ? new Continuations(
                        List.of(),
                        dropInto(layout.file(clicked.get(0)), legal).stream().toList())
                : Notation.super.continuations(board, layout, legal, clicked);
    }

    private static Optional<Long> dropInto(int column, MoveList legal) {
        return Arrays.stream(legal.toArray())
                .filter(move -> LAYOUT.file(ConnectFourBitboards.square(move)) == column)
                .boxed()
                .findFirst();
    }

    private static String sideLetter(ConnectFourBoard board) {
        return board.sideToMove() == Side.WHITE ? "w" : "b";
    }
}
