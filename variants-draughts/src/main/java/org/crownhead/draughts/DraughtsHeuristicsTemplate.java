package org.crownhead.draughts;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.DraughtsMove;
import org.crownhead.draughts.board.DraughtsPieces;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.movegen.DraughtsGenerator;
import org.crownhead.draughts.rules.Direction;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.jit.ClassCopies;
import org.crownhead.spi.MoveList;

/** The code of {@link DraughtsHeuristics}. Only its copies are instantiated. */
final class DraughtsHeuristicsTemplate extends DraughtsHeuristics {
    private static final int SHORT_KING = 3 * UNIT / 2;
    private static final int FLYING_KING = 3 * UNIT;

    private static final Constants CONSTANTS = ClassCopies.dataOf(MethodHandles.lookup(), Constants.class);
    private static final DraughtsRuleSet RULES = CONSTANTS.rules();
    private static final Geometry GEOMETRY = CONSTANTS.geometry();
    private static final DraughtsGenerator GENERATOR = CONSTANTS.generator();
    private static final int WORDS = GEOMETRY.words();
    private static final int SIGN = RULES.noMove() == DraughtsRuleSet.NoMove.WINS ? -1 : 1;
    private static final int MAN = SIGN * UNIT;
    private static final int KING = SIGN * (RULES.kings().flying() ? FLYING_KING : SHORT_KING);

    /** Men that can only advance run out of safe moves, and so does a side that wants to lose its pieces. */
    private static final boolean MEN_CAN_WAIT = SIGN > 0 && RULES.men().step().contains(Direction.EAST);

    @Override
    public int pieceValue(int piece) {
        return DraughtsPieces.isKing(piece) ? KING : MAN;
    }

    @Override
    public boolean isForcing(DraughtsBoard board) {
        return GENERATOR.isDecided(board) || (RULES.capture().compulsory() && GENERATOR.canCapture(board));
    }

    @Override
    public void generateTactical(DraughtsBoard board, MoveList moves) {
        GENERATOR.generateTactical(board, moves);
    }

    @Override
    public int gain(DraughtsBoard board, long move) {
        int crowning = DraughtsMove.has(move, DraughtsMove.CROWNING) ? KING - MAN : 0;
        return DraughtsMove.has(move, DraughtsMove.CAPTURE) ? crowning + valueOfVictims(board, move) : crowning;
    }

    @Override
    public int moveClass(DraughtsBoard board, long move) {
        return DraughtsMove.ends(move) & (MOVE_CLASSES - 1);
    }

    @Override
    public boolean isAsGoodAsDrawn(DraughtsBoard board) {
        return RULES.draws().threefold() && board.repetitions() > 0;
    }

    @Override
    public boolean tryNullMove(DraughtsBoard board) {
        if (!MEN_CAN_WAIT || board.countOurs() == board.countKings(board.sideToMove(), 0) || isForcing(board)) {
            return false;
        }
        board.make(DraughtsMove.NULL);
        return true;
    }

    @Override
    public int changedSquares(DraughtsBoard board, int[] cells) {
        int count = 0;
        for (int word = 0; word < WORDS; word++) {
            for (long changed = board.changed(word); changed != 0; changed &= changed - 1) {
                cells[count++] = GEOMETRY.cell(word * Long.SIZE + Long.numberOfTrailingZeros(changed));
            }
        }
        return count;
    }

    private static int valueOfVictims(DraughtsBoard board, long capture) {
        long enemyKings = board.enemyKings();
        int kings = enemyKings == 0 ? 0 : Long.bitCount(board.victims(capture) & enemyKings);
        return MAN * board.countVictims(capture) + (KING - MAN) * kings;
    }
}
