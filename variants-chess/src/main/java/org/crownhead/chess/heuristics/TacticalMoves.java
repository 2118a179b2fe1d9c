package org.crownhead.chess.heuristics;

import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.WHITE;
import static org.crownhead.chess.general.tables.SquareSet.END;

import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.general.FlagGoal;
import org.crownhead.chess.general.GeneralBoard;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;

/**
 * Finds and values the tactical moves on the general board: captures, promotions, moves that win by a flag, checks that
 * count, and safe drops that give a check which cannot be blocked.
 */
final class TacticalMoves {
    /** Among equal gains, the least valuable piece captures first. */
    private static final int ORDER_STEPS = 16;

    private final GameTables tables;
    private final int[] values;
    private final GeneralExchange exchange;
    private final FlagGoal flag;
    /** Where a side's move may promote, give a check that counts, or win. */
    private final SquareSet[] squares = new SquareSet[2];

    TacticalMoves(GameTables tables, int[] values, GeneralExchange exchange, FlagGoal flag) {
        this.tables = tables;
        this.values = values;
        this.exchange = exchange;
        this.flag = flag;
        for (int colour = WHITE; colour <= BLACK; colour++) {
            squares[colour] = tables.checksToWin > 0
                    ? tables.geometry.all()
                    : new SquareSet().set(tables.side(colour).promotionRegion).addAll(flag.region(colour));
        }
    }

    void generate(GeneralBoard board, MoveList moves) {
        MoveList candidates = board.scratch();
        candidates.clear();
        board.moves().tacticalCandidates(squares[board.turn()], candidates);
        for (int i = 0; i < candidates.size(); i++) {
            long move = candidates.get(i);
            if (winsMaterial(board, move) || progress(board, move) > 0 || isSafeDropCheck(board, move)) {
                moves.add(move);
            }
        }
    }

    /** Orders by MVV-LVA, or returns the SEE value if that is negative. */
    int gain(GeneralBoard board, long move) {
        int progress = progress(board, move);
        if (progress == 0 && !winsMaterial(board, move)) {
            return isSafeDropCheck(board, move) ? order(board, move) : 0;
        }
        int won = exchange.materialGain(board, move) + progress;
        int loss = exchange.loss(board, move, won);
        return loss > 0 ? -loss : Math.max(0, won) + order(board, move);
    }

    private int order(GeneralBoard board, long move) {
        return Math.max(1, ORDER_STEPS - Math.abs(values[board.movedType(move)]) / Heuristics.UNIT);
    }

    private boolean winsMaterial(GeneralBoard board, long move) {
        return takesPiece(board, move) || promotesForGood(board, move);
    }

    /** A plugin's effect may put pieces back, and then captures could go on for ever. */
    private static boolean takesPiece(GeneralBoard board, long move) {
        if (!board.hooks().altersCaptures() || !board.isCapture(move)) {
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
                && Math.abs(values[ChessMove.newType(move)]) > Math.abs(values[board.movedType(move)]);
    }

    /** Returns what a move gains towards a goal, or 0. */
    private int progress(GeneralBoard board, long move) {
        if (flag.region(board.turn()).contains(ChessMove.to(move)) && winsByFlag(board, move)) {
            return GoalValues.DECISIVE;
        }
        return tables.checksToWin > 0 && board.moves().checks().givesCheck(move)
                ? GoalValues.ofCheck(board.checksGiven(board.turn()), tables.checksToWin)
                : 0;
    }

    private boolean winsByFlag(GeneralBoard board, long move) {
        int type = ChessMove.changesType(move) ? ChessMove.newType(move) : board.movedType(move);
        if (!flag.isFlagPiece(board.turn(), type)) {
            return false;
        }
        board.make(move);
        boolean ends = flag.reached(board) != null;
        board.unmake();
        return ends;
    }

    /** With pieces in hand, a king is mated by a series of such drops, which a static evaluation cannot see. */
    private boolean isSafeDropCheck(GeneralBoard board, long move) {
        if (ChessMove.kind(move) != ChessMove.DROP) {
            return false;
        }
        int king = board.safety().king(board.turn() ^ 1);
        int piece = ChessPieces.piece(board.turn(), ChessMove.newType(move));
        int to = ChessMove.to(move);
        return king != END
                && tables.attackTable.aims(piece, to, king)
                && tables.piece(piece).from(to).capturingLeaps().contains(king)
                && exchange.loss(board, move, 0) == 0;
    }
}
