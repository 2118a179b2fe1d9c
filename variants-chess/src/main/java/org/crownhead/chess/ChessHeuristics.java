package org.crownhead.chess;

import static org.crownhead.chess.board.ChessPieces.NO_ROLE;

import org.crownhead.chess.board.CastlingPaths;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.board.Snapshot;
import org.crownhead.chess.board.Squares;
import org.crownhead.chess.endings.CommonEndings;
import org.crownhead.chess.endings.Goals;
import org.crownhead.chess.heuristics.FlagProgress;
import org.crownhead.chess.movegen.LegalMoveGenerator;
import org.crownhead.chess.rules.OrthodoxRules;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** The hints that a search needs in chess: piece values, move ordering, null moves and repetition. */
final class ChessHeuristics implements Heuristics<ChessBoard> {
    /** The traits of a capture are this plus its victim's role; those of other moves are their threat flags. */
    private static final int CAPTURES = 8;

    private final Goals<ChessBoard> goals;
    private final CommonEndings endings;
    private final OrthodoxRules rules;
    private final LegalMoveGenerator<ChessBoard> legal;
    private final MoveGenerator<ChessBoard> generator;
    private final int[] values = new int[NO_ROLE + 1];
    private final FlagProgress flagProgress;
    private final StaticExchange exchange;
    private final GoalMoves goalMoves;

    ChessHeuristics(ChessVariant variant) {
        goals = variant.goals();
        endings = variant.endings();
        rules = variant.orthodoxRules();
        legal = new LegalMoveGenerator<>(rules);
        generator = variant.moveGenerator();
        for (Role role : Role.values()) {
            values[role.ordinal()] = variant.value(role);
        }
        flagProgress = new FlagProgress(variant.ruleSet(), variant.layout());
        goalMoves = new GoalMoves(variant.ruleSet());
        exchange = new StaticExchange(values, rules.hasCheck());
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
    public boolean isForcing(ChessBoard board) {
        return board.isCheck()
                || (!goals.isEmpty() && goals.reached(board, board.sideToMove()) != null)
                || (rules.hasCompulsoryCaptures() && legal.countCaptures(board) > 0);
    }

    @Override
    public void generateTactical(ChessBoard board, MoveList moves) {
        legal.generateCaptures(board, Squares.BACK_RANKS, moves);
        if (goalMoves.exist()) {
            goalMoves.generateQuiet(board, legal, moves);
        }
    }

    /** Orders by MVV-LVA, or returns the SEE value if that is negative. */
    @Override
    public int gain(ChessBoard board, long move) {
        Snapshot position = board.current();
        int progress = goalMoves.exist() ? goalMoves.value(position, move) : 0;
        return progress == 0 && isQuiet(position, move) ? 0 : tacticalGain(position, move, progress);
    }

    @Override
    public int risk(ChessBoard board, long move) {
        if (rules.hasCompulsoryCaptures() || ChessMove.isCastling(move)) {
            return 0;
        }
        return exchange.loss(board.current(), move, exchange.materialGain(board.current(), move));
    }

    /** Classifies by piece and destination, and by whether the move escapes a threat, enters one or gives check. */
    @Override
    public int moveClass(ChessBoard board, long move) {
        Snapshot position = board.current();
        int from = ChessMove.from(move);
        int to = ChessMove.to(move);
        int role = position.roleAt(from);
        int traits = Squares.contains(position.them(), to)
                ? CAPTURES + position.roleAt(to)
                : position.threats().flags(role, from, to);
        return traits << 9 | role << 6 | to;
    }

    @Override
    public boolean isAsGoodAsDrawn(ChessBoard board) {
        return endings.isAsGoodAsDrawn(board, generator);
    }

    /** A side with only its king and pawns is often in zugzwang, and so is any side that can be made to capture. */
    @Override
    public boolean tryNullMove(ChessBoard board) {
        Snapshot position = board.current();
        boolean hasPiece = (position.us() & ~position.pawns() & ~position.kings()) != 0;
        if (!hasPiece || rules.hasCompulsoryCaptures() || isForcing(board)) {
            return false;
        }
        board.makeNull();
        return true;
    }

    @Override
    public int changedSquares(ChessBoard board, int[] squares) {
        long move = board.current().lastMove();
        int from = ChessMove.from(move);
        int to = ChessMove.to(move);
        squares[0] = from;
        squares[1] = to;
        return move == ChessMove.NULL
                ? 0
                : ChessMove.kind(move) <= ChessMove.DOUBLE_PUSH ? 2 : listSpecial(move, squares);
    }

    private static int listSpecial(long move, int[] squares) {
        int from = ChessMove.from(move);
        int to = ChessMove.to(move);
        long changed = Squares.bit(from) | Squares.bit(to);
        if (ChessMove.isCastling(move)) {
            changed |= Squares.bit(CastlingPaths.kingTo(from, to)) | Squares.bit(CastlingPaths.rookTo(from, to));
        } else if (ChessMove.kind(move) == ChessMove.EN_PASSANT) {
            changed |= Squares.bit(ChessMove.enPassantVictim(move));
        }
        int count = 0;
        for (; changed != 0; changed &= changed - 1) {
            squares[count++] = Squares.first(changed);
        }
        return count;
    }

    @Override
    public int tallies() {
        return rules.checksToWin() + 1;
    }

    /** Returns the checks that a side has given, where they count. */
    @Override
    public int tally(ChessBoard board, Side side) {
        return board.checksGiven(side.ordinal());
    }

    /** Returns whether a move neither captures nor takes a pawn to the last rank. */
    private static boolean isQuiet(Snapshot position, long move) {
        long target = Squares.bit(ChessMove.to(move));
        if ((target & (position.them() | Squares.BACK_RANKS)) == 0) {
            return ChessMove.kind(move) != ChessMove.EN_PASSANT;
        }
        return ((target & position.them()) | (Squares.bit(ChessMove.from(move)) & position.pawns())) == 0;
    }

    private int tacticalGain(Snapshot position, long move, int progress) {
        int won = exchange.materialGain(position, move) + progress;
        // SEE assumes that either side may stop capturing, which compulsory captures do not allow.
        int loss = rules.hasCompulsoryCaptures() ? 0 : exchange.loss(position, move, won);
        return loss > 0 ? -loss : Math.max(0, won) + NO_ROLE - position.roleAt(ChessMove.from(move));
    }
}
