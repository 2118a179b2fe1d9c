package org.crownhead.chess.heuristics;

import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.WHITE;
import static org.crownhead.chess.general.tables.SquareSet.END;

import org.crownhead.chess.board.ChessLayouts;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.general.FlagGoal;
import org.crownhead.chess.general.GeneralBoard;
import org.crownhead.chess.general.GeneralRules;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.PieceTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** The hints that a search needs on the general board, all derived from the rule set. */
public final class GeneralHeuristics implements Heuristics<GeneralBoard> {
    /** Among equal gains, the least valuable piece captures first. */
    private static final int ORDER_STEPS = 16;

    private final GeneralRules rules;
    private final GameTables tables;
    private final int[] values;
    private final FlagProgress flagProgress;
    private final GeneralExchange exchange;
    private final FlagGoal flag;
    /** Where a side's move may promote or win. */
    private final SquareSet[] tacticalSquares = new SquareSet[2];
    /** SEE and null moves assume that pieces are worth having, and that a side is free to leave them alone. */
    private final boolean isFreePlay;

    public GeneralHeuristics(GeneralRules rules) {
        this.rules = rules;
        tables = rules.tables();
        values = PieceValues.of(tables.rules);
        flagProgress = new FlagProgress(tables.rules, ChessLayouts.of(tables.rules));
        exchange = new GeneralExchange(tables, values);
        flag = new FlagGoal(tables);
        for (int colour = WHITE; colour <= BLACK; colour++) {
            tacticalSquares[colour] =
                    new SquareSet().set(tables.side(colour).promotionRegion).addAll(flag.region(colour));
        }
        isFreePlay = !tables.rules.get(ChessRule.MUST_CAPTURE) && !PieceValues.aimIsToLose(tables.rules);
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
                || board.moves().isCaptureCompulsory();
    }

    @Override
    public void generateTactical(GeneralBoard board, MoveList moves) {
        MoveList candidates = board.scratch();
        candidates.clear();
        board.moves().capturesAndMovesTo(tacticalSquares[board.turn()], candidates);
        for (int i = 0; i < candidates.size(); i++) {
            long move = candidates.get(i);
            if (takesPiece(board, move) || promotesForGood(board, move) || winsByFlag(board, move)) {
                moves.add(move);
            }
        }
    }

    /** Orders by MVV-LVA, or returns the SEE value if that is negative. */
    @Override
    public int gain(GeneralBoard board, long move) {
        if (!takesPiece(board, move) && !promotesForGood(board, move)) {
            return 0;
        }
        int won = exchange.materialGain(board, move);
        int loss = isFreePlay ? exchange.loss(board, move, won) : 0;
        if (loss > 0) {
            return -loss;
        }
        int attacker = Math.abs(pieceValue(board.pieceAt(ChessMove.from(move)))) / UNIT;
        return Math.max(0, won) + Math.max(1, ORDER_STEPS - attacker);
    }

    @Override
    public int risk(GeneralBoard board, long move) {
        int kind = ChessMove.kind(move);
        return !isFreePlay || kind == ChessMove.CASTLING || kind == ChessMove.PASS
                ? 0
                : exchange.loss(board, move, exchange.materialGain(board, move));
    }

    /** Classifies by piece and destination, and by whether the piece is dropped or is under attack. */
    @Override
    public int moveClass(GeneralBoard board, long move) {
        int kind = ChessMove.kind(move);
        if (kind == ChessMove.DROP || kind == ChessMove.PASS) {
            return (ChessMove.newType(move) << 9 | 1 << 8 | ChessMove.to(move)) & (MOVE_CLASSES - 1);
        }
        int from = ChessMove.from(move);
        int flees = board.attacks().isAttacked(from, board.turn() ^ 1) ? 1 : 0;
        return (ChessPieces.role(board.pieceAt(from)) << 9 | flees << 7 | ChessMove.to(move)) & (MOVE_CLASSES - 1);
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

    /** A plugin's effect may put pieces back, and then captures could go on for ever. */
    private static boolean takesPiece(GeneralBoard board, long move) {
        if (!board.isCapture(move) || !board.hooks().altersCaptures()) {
            return board.isCapture(move);
        }
        int before = board.placement().occupied().size();
        board.make(move);
        int after = board.placement().occupied().size();
        board.unmake();
        return after < before;
    }

    /** A promotion that gains value cannot be repeated for ever, since no demotion is tactical. */
    private boolean promotesForGood(GeneralBoard board, long move) {
        return ChessMove.changesType(move)
                && Math.abs(values[ChessMove.newType(move)])
                        > Math.abs(pieceValue(board.pieceAt(ChessMove.from(move))));
    }

    private boolean winsByFlag(GeneralBoard board, long move) {
        if (!flag.region(board.turn()).contains(ChessMove.to(move))) {
            return false;
        }
        board.make(move);
        boolean ends = flag.reached(board) != null;
        board.unmake();
        return ends;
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
