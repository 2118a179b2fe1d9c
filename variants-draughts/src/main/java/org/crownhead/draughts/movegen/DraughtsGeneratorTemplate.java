package org.crownhead.draughts.movegen;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.jit.ClassCopies;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/**
 * The code of a {@link DraughtsGenerator}. Only its copies are instantiated. Each call names one side's generator, as
 * the JIT knows the class of a constant, but not of a choice between two.
 */
final class DraughtsGeneratorTemplate extends DraughtsGenerator {
    private static final Sides SIDES = ClassCopies.dataOf(MethodHandles.lookup(), Sides.class);
    private static final SideGenerator WHITE = SIDES.white();
    private static final SideGenerator BLACK = SIDES.black();
    private static final DraughtsRuleSet RULES = WHITE.tables().rules();
    private static final boolean IS_CAPTURE_OPTIONAL = !RULES.capture().compulsory();

    @Override
    public void generate(DraughtsBoard board, MoveList moves) {
        if (isStopped(board)) {
            return;
        }
        if (board.isWhiteToMove()) {
            WHITE.generate(board, moves);
        } else {
            BLACK.generate(board, moves);
        }
        if (IS_CAPTURE_OPTIONAL && canCapture(board)) {
            (board.isWhiteToMove() ? WHITE : BLACK).addSteps(board, moves);
        }
    }

    @Override
    public int count(DraughtsBoard board, MoveList scratch) {
        if (IS_CAPTURE_OPTIONAL || isStopped(board)) {
            return super.count(board, scratch);
        }
        return board.isWhiteToMove() ? WHITE.count(board, scratch) : BLACK.count(board, scratch);
    }

    @Override
    public boolean hasMoves(DraughtsBoard board, MoveList scratch) {
        return !isStopped(board)
                && (board.isWhiteToMove() ? WHITE.hasMoves(board, scratch) : BLACK.hasMoves(board, scratch));
    }

    @Override
    public void generateTactical(DraughtsBoard board, MoveList moves) {
        if (IS_CAPTURE_OPTIONAL && canCapture(board)) {
            (board.isWhiteToMove() ? WHITE : BLACK).generate(board, moves);
        }
        if (board.isWhiteToMove()) {
            WHITE.addCrownings(board, moves);
        } else {
            BLACK.addCrownings(board, moves);
        }
    }

    @Override
    public boolean canCapture(DraughtsBoard board) {
        return board.isWhiteToMove() ? WHITE.canCapture(board) : BLACK.canCapture(board);
    }

    @Override
    public boolean isDecided(DraughtsBoard board) {
        return board.countOurs() < RULES.fewestPieces() || isWonByCrowning(board);
    }

    @Override
    public boolean isWonByCrowning(DraughtsBoard board) {
        return RULES.crowningWins() && board.countKings(Side.WHITE, 0) + board.countKings(Side.BLACK, 0) > 0;
    }

    @Override
    public MoveTables tables(DraughtsBoard board) {
        return (board.isWhiteToMove() ? WHITE : BLACK).tables();
    }

    /** Returns whether a rule denies moves to pieces that could make them. Most games have no such rule. */
    private boolean isStopped(DraughtsBoard board) {
        return (RULES.crowningWins() || RULES.fewestPieces() > 1) && isDecided(board);
    }
}
