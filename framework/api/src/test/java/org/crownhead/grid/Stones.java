package org.crownhead.grid;

import java.util.List;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

/**
 * A game for tests, on three files and two ranks. A move places one of the side's two stones, or slides one to any free
 * square, or onto an enemy stone above it. The side with no move loses, and a position's third time draws.
 */
public class Stones extends GridVariant {
    public static final Layout LAYOUT =
            Layout.of(3, 2, List.of(new Piece(Side.WHITE, "stone", 'O'), new Piece(Side.BLACK, "stone", 'x')));

    public Stones() {
        this("stones");
    }

    public Stones(String id) {
        this(VariantInfo.of(id, "Stones", "A game for tests."), LAYOUT);
    }

    public Stones(VariantInfo info, Layout layout) {
        super(info, layout, Side.WHITE);
    }

    /** Each side's stones in hand. */
    @Override
    protected int counters() {
        return 2;
    }

    @Override
    protected void setUp(GridBoard board) {
        board.setCounter(0, 2);
        board.setCounter(1, 2);
    }

    @Override
    public void generate(GridBoard board, MoveList moves) {
        Side us = board.sideToMove();
        for (int to = 0; to < layout().squares(); to++) {
            if (board.isFree(to) && board.counter(us.ordinal()) > 0) {
                moves.add(GridMove.of(to));
            }
            for (int from = 0; from < layout().squares(); from++) {
                boolean takes = to == layout().step(from, 0, 1) && board.owner(to) == us.opponent();
                if (board.owner(from) == us && (board.isFree(to) || takes)) {
                    moves.add(GridMove.of(from, to));
                }
            }
        }
    }

    @Override
    protected void play(GridBoard board, long move) {
        int us = board.sideToMove().ordinal();
        if (GridMove.length(move) == 1) {
            board.setCounter(us, board.counter(us) - 1);
        } else {
            board.set(GridMove.square(move, 0), Board.EMPTY);
        }
        board.set(GridMove.square(move, GridMove.length(move) - 1), us);
    }

    @Override
    public Outcome outcome(GridBoard board) {
        return Outcome.win(board.sideToMove().opponent(), "no-moves");
    }

    @Override
    public Outcome adjudicate(GridBoard board) {
        return board.repetitions() >= 2 ? Outcome.draw("threefold-repetition") : null;
    }
}
