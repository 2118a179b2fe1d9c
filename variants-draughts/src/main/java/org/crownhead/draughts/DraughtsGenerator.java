package org.crownhead.draughts;

import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** Hands each question about a position's moves to the {@link Mover} of the side whose turn it is. */
final class DraughtsGenerator implements MoveGenerator<DraughtsBoard> {
    private final Mover white;
    private final Mover black;

    DraughtsGenerator(RuleSet rules, Geometry geometry) {
        white = Mover.of(Movement.of(rules, geometry, Side.WHITE));
        black = Mover.of(Movement.of(rules, geometry, Side.BLACK));
    }

    @Override
    public void generate(DraughtsBoard board, MoveList moves) {
        mover(board).generate(board, moves);
    }

    @Override
    public int count(DraughtsBoard board, MoveList scratch) {
        return mover(board).count(board);
    }

    Mover mover(DraughtsBoard board) {
        return board.isWhiteToMove() ? white : black;
    }
}
