package org.crownhead.chess.heuristics;

import static org.crownhead.chess.general.tables.SquareSet.END;

import org.crownhead.chess.board.ChessLayouts;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.general.FlagGoal;
import org.crownhead.chess.general.GeneralBoard;
import org.crownhead.chess.general.GeneralRules;
import org.crownhead.chess.general.tables.BoardGeometry;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.PieceTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** The hints that a search needs on the general board, all derived from the rule set. */
public final class GeneralHeuristics implements Heuristics<GeneralBoard> {
    private final GeneralRules rules;
    private final GameTables tables;
    private final int[] values;
    private final FlagProgress flagProgress;
    private final GeneralExchange exchange;
    private final MoveClasses classes;
    private final FlagGoal flag;
    private final TacticalMoves tactical;
    /** SEE and null moves assume that pieces are worth having, and that a side is free to leave them alone. */
    private final boolean isFreePlay;

    public GeneralHeuristics(GeneralRules rules) {
        this.rules = rules;
        tables = rules.tables();
        values = PieceValues.of(tables.rules);
        flagProgress = new FlagProgress(tables.rules, ChessLayouts.of(tables.rules));
        isFreePlay = !tables.rules.get(ChessRule.MUST_CAPTURE) && !PieceValues.aimIsToLose(tables.rules);
        exchange = new GeneralExchange(tables, values, isFreePlay);
        flag = new FlagGoal(tables);
        tactical = new TacticalMoves(tables, values, exchange, flag);
        classes = new MoveClasses(tables, values, isFreePlay);
    }

    @Override
    public int pieceValue(int piece) {
        return values[ChessPieces.role(piece)];
    }

    @Override
    public int squareValue(int piece, int square) {
        return flagProgress.squareValue(piece, square);
    }

    @Override
    public boolean isForcing(GeneralBoard board) {
        return board.isCheck()
                || rules.generator().reached(board) != null
                || flag.hasArrived(board, board.turn() ^ 1)
                || board.moves().isCaptureCompulsory()
                || (tables.explodes && isExplosionThreatened(board));
    }

    @Override
    public void generateTactical(GeneralBoard board, MoveList moves) {
        tactical.generate(board, moves);
    }

    @Override
    public int gain(GeneralBoard board, long move) {
        return tactical.gain(board, move);
    }

    @Override
    public int risk(GeneralBoard board, long move) {
        int kind = ChessMove.kind(move);
        return kind == ChessMove.CASTLING || kind == ChessMove.PASS
                ? 0
                : exchange.loss(board, move, exchange.materialGain(board, move));
    }

    @Override
    public int moveClass(GeneralBoard board, long move) {
        return classes.of(board, move);
    }

    @Override
    public boolean isAsGoodAsDrawn(GeneralBoard board) {
        return rules.endings().isAsGoodAsDrawn(board, rules.generator());
    }

    @Override
    public boolean tryNullMove(GeneralBoard board) {
        if (!isFreePlay || !hasSpareMoves(board) || isForcing(board)) {
            return false;
        }
        board.makeNull();
        return true;
    }

    @Override
    public int changedSquares(GeneralBoard board, int[] squares) {
        SquareSet changed = board.changedSquares(board.scratchSquares());
        int count = 0;
        for (int square = changed.first(); square != END; square = changed.next(square)) {
            squares[count++] = square;
        }
        return count;
    }

    @Override
    public int tallies() {
        return tables.checksToWin + 1;
    }

    /** Returns the checks that a side has given, where they count. */
    @Override
    public int tally(GeneralBoard board, Side side) {
        return board.checksGiven(side.ordinal());
    }

    /** Returns whether the enemy could blow up a king by capturing beside it, away from its own. */
    private static boolean isExplosionThreatened(GeneralBoard board) {
        int us = board.turn();
        int king = board.safety().guarded(us, board.scratchSquares()).first();
        if (king == END) {
            return false;
        }
        BoardGeometry geometry = board.tables().geometry;
        SquareSet theirKings = board.safety().guarded(us ^ 1, board.scratchSquares());
        SquareSet around = geometry.neighbours(king);
        SquareSet ours = board.placement().colour(us);
        for (int square = around.firstCommon(ours); square != END; square = around.nextCommon(ours, square)) {
            if (!geometry.neighbours(square).intersects(theirKings)
                    && board.attacks().isAttacked(square, us ^ 1)) {
                return true;
            }
        }
        return false;
    }

    /** A side with only its king and pieces no better than pawns is often in zugzwang. */
    private boolean hasSpareMoves(GeneralBoard board) {
        for (PieceTables piece : tables.side(board.turn()).pieces) {
            if (values[piece.type] >= 2 * UNIT
                    && !piece.promotesByChoice
                    && !piece.mayBePseudoRoyal
                    && !board.placement().squaresOf(piece.piece).isEmpty()) {
                return true;
            }
        }
        return false;
    }
}
