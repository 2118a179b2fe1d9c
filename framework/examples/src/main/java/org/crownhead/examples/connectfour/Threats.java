package org.crownhead.examples.connectfour;

import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;

/** Lets a search see past its depth while either side is one disc from four. */
final class Threats implements Heuristics<Rack> {
    /** Discs are never taken, so counting them would only tell whose turn it is. */
    @Override
    public int pieceValue(int piece) {
        return 0;
    }

    @Override
    public boolean isForcing(Rack board) {
        return board.moves() == 0 || finishing(board, board.theirs()) != 0;
    }

    @Override
    public void generateTactical(Rack board, MoveList moves) {
        ConnectFour.addEach(finishing(board, board.mine()), moves);
    }

    /** Wins come first, and then the moves that stop one. */
    @Override
    public int gain(Rack board, long move) {
        if ((move & finishing(board, board.mine())) != 0) {
            return 2 * UNIT;
        }
        return (move & finishing(board, board.theirs())) != 0 ? UNIT : 0;
    }

    @Override
    public int moveClass(Rack board, long move) {
        return 2 * Bits.square(move) + board.sideToMove().ordinal();
    }

    @Override
    public int changedSquares(Rack board, int[] squares) {
        squares[0] = Bits.square(board.lastMove());
        return 1;
    }

    private static long finishing(Rack board, long discs) {
        return board.moves() & Bits.completions(discs);
    }
}
