package org.crownhead.chess;

import org.crownhead.chess.endings.Goals;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/** Generates no moves once a side has reached a {@link Goal}. */
final class GoalFilter implements MoveGenerator<ChessBoard> {
    private final Goals<ChessBoard> goals;
    private final MoveGenerator<ChessBoard> generator;

    GoalFilter(Goals<ChessBoard> goals, MoveGenerator<ChessBoard> generator) {
        this.goals = goals;
        this.generator = generator;
    }

    @Override
    public void generate(ChessBoard board, MoveList moves) {
        if (goals.reached(board, board.sideToMove()) == null) {
            generator.generate(board, moves);
        }
    }

    @Override
    public int count(ChessBoard board, MoveList scratch) {
        return goals.reached(board, board.sideToMove()) == null ? generator.count(board, scratch) : 0;
    }

    @Override
    public boolean hasMoves(ChessBoard board, MoveList scratch) {
        return goals.reached(board, board.sideToMove()) == null && generator.hasMoves(board, scratch);
    }
}
