package org.crownhead.chess;

import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/** Allows only the captures, where there are any. */
final class CompulsoryCaptures implements MoveGenerator<ChessBoard> {
    private final LegalMoves legal;

    CompulsoryCaptures(LegalMoves legal) {
        this.legal = legal;
    }

    @Override
    public void generate(ChessBoard board, MoveList moves) {
        legal.generateCaptures(board, 0, moves);
        if (moves.isEmpty()) {
            legal.generate(board, moves);
        }
    }

    @Override
    public int count(ChessBoard board, MoveList scratch) {
        int captures = countCaptures(legal, board, scratch);
        return captures > 0 ? captures : legal.count(board, scratch);
    }

    static int countCaptures(LegalMoves legal, ChessBoard board, MoveList scratch) {
        scratch.clear();
        legal.generateCaptures(board, 0, scratch);
        return scratch.size();
    }
}
