package org.crownhead.chess;

import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.NO_ROLE;
import static org.crownhead.chess.Pieces.PAWN;

import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** What a search should know of chess. */
final class ChessHeuristics implements Heuristics<ChessBoard> {
    private final Laws laws;
    private final LegalMoves legal;
    private final MoveGenerator<ChessBoard> generator;
    private final int[] values = new int[NO_ROLE + 1];
    private final Exchange exchange;

    ChessHeuristics(ChessVariant variant) {
        laws = variant.knownLaws();
        legal = new LegalMoves(laws);
        generator = variant.moveGenerator();
        for (Role role : Role.values()) {
            values[role.ordinal()] = variant.value(role);
        }
        exchange = new Exchange(values, laws.hasCheck());
    }

    @Override
    public int pieceValue(int piece) {
        return values[Pieces.role(piece)];
    }

    @Override
    public boolean isForcing(ChessBoard board) {
        return board.isCheck()
                || (laws.hasGoal() && laws.goalReached(board) != null)
                || (laws.hasCompulsoryCaptures()
                        && CompulsoryCaptures.countCaptures(legal, board, board.scratch()) > 0);
    }

    @Override
    public void generateTactical(ChessBoard board, MoveList moves) {
        legal.generateCaptures(board, Squares.BACK_RANKS, moves);
    }

    /** Orders the moves that lose nothing by the most valuable victim, and then by the least valuable attacker. */
    @Override
    public int gain(ChessBoard board, long move) {
        int role = board.roleAt(Moves.from(move));
        boolean reachesLastRank = role == PAWN && Squares.holds(Squares.BACK_RANKS, Moves.to(move));
        if (board.victim(move) == NO_ROLE && !reachesLastRank) {
            return 0;
        }
        // An exchange is weighed on the footing that either side may stop, which compulsory captures do not allow.
        int balance = laws.hasCompulsoryCaptures() ? 0 : exchange.balance(board, move);
        return balance < 0 ? balance : Math.max(0, exchange.spoils(board, move)) + NO_ROLE - role;
    }

    @Override
    public int risk(ChessBoard board, long move) {
        return laws.hasCompulsoryCaptures() || Moves.isCastling(move) ? 0 : Math.max(0, -exchange.balance(board, move));
    }

    /** A piece going to a square is one thing when it flees, another when it can be taken, and another with check. */
    @Override
    public int moveClass(ChessBoard board, long move) {
        int role = board.roleAt(Moves.from(move));
        return board.perils(role, Moves.from(move), Moves.to(move)) << 9 | role << 6 | Moves.to(move);
    }

    @Override
    public boolean isAsGoodAsDrawn(ChessBoard board) {
        return board.hasStood(2)
                || (board.halfmoveClock() >= ChessRules.PLIES_TO_CLAIM && generator.count(board, board.scratch()) > 0);
    }

    /** A side with only its king and pawns is often in zugzwang, and so is any side that can be made to capture. */
    @Override
    public boolean tryNullMove(ChessBoard board) {
        boolean hasPiece = (board.us() & ~board.role(PAWN) & ~board.role(KING)) != 0;
        if (!hasPiece || laws.hasCompulsoryCaptures() || isForcing(board)) {
            return false;
        }
        board.makeNull();
        return true;
    }

    @Override
    public int changedSquares(ChessBoard board, int[] squares) {
        long move = board.lastMove();
        int from = Moves.from(move);
        int to = Moves.to(move);
        long changed = move == Moves.NULL ? 0 : Squares.bit(from) | Squares.bit(to);
        if (Moves.isCastling(move)) {
            changed |= Squares.bit(Castles.kingTo(from, to)) | Squares.bit(Castles.rookTo(from, to));
        } else if (Moves.kind(move) == Moves.EN_PASSANT) {
            changed |= Squares.bit(Moves.passedPawn(move));
        }
        int count = 0;
        for (; changed != 0; changed &= changed - 1) {
            squares[count++] = Squares.first(changed);
        }
        return count;
    }

    @Override
    public int tallies() {
        return laws.checksToWin() + 1;
    }

    /** Returns the checks that a side has given, where they count. */
    @Override
    public int tally(ChessBoard board, Side side) {
        return board.checksGiven(side.ordinal());
    }
}
