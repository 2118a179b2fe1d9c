package org.crownhead.chess.movegen;

import org.crownhead.chess.board.BoardState;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/** Generates only the captures, if there are any. */
public final class CompulsoryCaptureFilter<B extends BoardState> implements MoveGenerator<B> {
    private final LegalMoveGenerator<B> legal;

    public CompulsoryCaptureFilter(LegalMoveGenerator<B> legal) {
        this.legal = legal;
    }

    @Override
    public void generate(B board, MoveList moves) {
        legal.generateCaptures(board, 0, moves);
        if (moves.isEmpty()) {
            legal.generate(board, moves);
        }
    }

    @Override
    public int count(B board, MoveList scratch) {
        int captures = legal.countCaptures(board);
        return captures > 0 ? captures : legal.count(board, scratch);
    }

    @Override
    public boolean hasMoves(B board, MoveList scratch) {
        return legal.hasMoves(board, scratch);
    }
}
