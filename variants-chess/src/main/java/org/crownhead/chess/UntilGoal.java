package org.crownhead.chess;

import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/** Allows no move once a side has reached a goal of the laws. */
final class UntilGoal implements MoveGenerator<ChessBoard> {
    private final Laws laws;
    private final MoveGenerator<ChessBoard> generator;

    UntilGoal(Laws laws, MoveGenerator<ChessBoard> generator) {
        this.laws = laws;
        this.generator = generator;
    }

    @Override
    public void generate(ChessBoard board, MoveList moves) {
        if (laws.goalReached(board) == null) {
            generator.generate(board, moves);
        }
    }

    @Override
    public int count(ChessBoard board, MoveList scratch) {
        return laws.goalReached(board) == null ? generator.count(board, scratch) : 0;
    }
}
