package org.crownhead.chess.movegen;

import static org.crownhead.chess.board.ChessPieces.PAWN;
import static org.crownhead.chess.board.Squares.BACK_RANKS;
import static org.crownhead.chess.board.Squares.ahead;
import static org.crownhead.chess.board.Squares.contains;
import static org.crownhead.chess.board.Squares.east;
import static org.crownhead.chess.board.Squares.first;
import static org.crownhead.chess.board.Squares.west;

import org.crownhead.chess.board.Attacks;
import org.crownhead.chess.board.BoardState;
import org.crownhead.chess.board.CastlingPaths;
import org.crownhead.chess.board.ChecksAndPins;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.Snapshot;
import org.crownhead.chess.board.Squares;
import org.crownhead.chess.rules.OrthodoxRules;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/**
 * Generates and counts legal moves (article 3) without making them: a check limits the target squares, and a pin keeps
 * a piece on the line to its king.
 */
public final class LegalMoveGenerator<B extends BoardState> implements MoveGenerator<B> {
    /** The roles that a pawn may have on the last rank: only PAWN in a game without promotion. */
    private final int[] promotions;

    private final MoveCounter counter;

    public LegalMoveGenerator(OrthodoxRules rules) {
        promotions = rules.promotions().isEmpty()
                ? new int[] {PAWN}
                : rules.promotions().stream().mapToInt(Integer::intValue).toArray();
        counter = new MoveCounter(promotions.length);
    }

    @Override
    public void generate(B board, MoveList moves) {
        Snapshot position = board.current();
        add(position, position.us(), ~position.us(), Squares.ALL, moves);
        addEnPassant(position, moves);
        for (long rooks = CastlingPaths.available(position); rooks != 0; rooks &= rooks - 1) {
            moves.add(ChessMove.of(first(position.royalKing()), first(rooks), ChessMove.CASTLING));
        }
    }

    /** Adds the captures, and the pawn pushes to the given squares. */
    public void generateCaptures(BoardState board, long pushTargets, MoveList moves) {
        Snapshot position = board.current();
        add(position, position.us(), position.them(), pushTargets, moves);
        addEnPassant(position, moves);
    }

    /** Adds the moves from the origins to the targets, except castling. It may also add en passant captures. */
    public void generateBetween(BoardState board, long origins, long targets, MoveList moves) {
        Snapshot position = board.current();
        add(position, origins & position.us(), targets & ~position.us(), targets, moves);
        addEnPassant(position, moves);
    }

    /** Adds the moves of some of our pieces to those of the targets that are empty, except castling and en passant. */
    public void generateQuiet(BoardState board, long pieces, long targets, MoveList moves) {
        Snapshot position = board.current();
        add(position, pieces, targets & ~position.occupied(), targets, moves);
    }

    @Override
    public int count(B board, MoveList scratch) {
        Snapshot position = board.current();
        return counter.count(position, ~position.us()) + Long.bitCount(CastlingPaths.available(position));
    }

    public int countCaptures(BoardState board) {
        return counter.count(board.current(), board.current().them());
    }

    @Override
    public boolean hasMoves(B board, MoveList scratch) {
        return MoveCounter.hasPlainMove(board.current()) || count(board, scratch) > 0;
    }

    private void add(Snapshot position, long pieces, long targets, long pushTargets, MoveList moves) {
        long pinned = position.pinned() & pieces;
        long evasionTargets = ChecksAndPins.evasionTargets(position);
        addMoves(position, pieces & ~pinned, targets & evasionTargets, pushTargets & evasionTargets, moves);
        for (; pinned != 0; pinned &= pinned - 1) {
            long line = evasionTargets & ChecksAndPins.pinLine(position, pinned);
            addMoves(position, Long.lowestOneBit(pinned), targets & line, pushTargets & line, moves);
        }
        if ((pieces & position.royalKing()) != 0) {
            addFrom(first(position.royalKing()), ChecksAndPins.safeKingTargets(position, targets), moves);
        }
    }

    private void addMoves(Snapshot position, long pieces, long targets, long pushTargets, MoveList moves) {
        long occupied = position.occupied();
        addPawnMoves(position, pieces & position.pawns(), targets & position.them(), pushTargets, moves);
        for (long rest = pieces & position.knights(); rest != 0; rest &= rest - 1) {
            addFrom(first(rest), Attacks.knight(first(rest)) & targets, moves);
        }
        for (long rest = pieces & position.diagonalSliders(); rest != 0; rest &= rest - 1) {
            addFrom(first(rest), Attacks.bishop(first(rest), occupied) & targets, moves);
        }
        for (long rest = pieces & position.straightSliders(); rest != 0; rest &= rest - 1) {
            addFrom(first(rest), Attacks.rook(first(rest), occupied) & targets, moves);
        }
        for (long rest = pieces & position.nonRoyalKings(); rest != 0; rest &= rest - 1) {
            addFrom(first(rest), Attacks.king(first(rest)) & targets, moves);
        }
    }

    private void addPawnMoves(Snapshot position, long pawns, long victims, long pushTargets, MoveList moves) {
        int forward = Squares.forward(position.turn());
        long front = ahead(position.turn(), pawns);
        long pushes = front & ~position.occupied();
        addPawnTargets(west(front) & victims, forward - 1, moves);
        addPawnTargets(east(front) & victims, forward + 1, moves);
        addPawnTargets(pushes & pushTargets, forward, moves);
        for (long rest = position.doublePushes(pushes) & pushTargets; rest != 0; rest &= rest - 1) {
            moves.add(ChessMove.of(first(rest) - 2 * forward, first(rest), ChessMove.DOUBLE_PUSH));
        }
    }

    private void addPawnTargets(long squares, int offset, MoveList moves) {
        for (; squares != 0; squares &= squares - 1) {
            int to = first(squares);
            if (contains(BACK_RANKS, to)) {
                addPromotions(to - offset, to, moves);
            } else {
                moves.add(ChessMove.of(to - offset, to, ChessMove.NORMAL));
            }
        }
    }

    private void addPromotions(int from, int to, MoveList moves) {
        for (int role : promotions) {
            moves.add(ChessMove.of(from, to, role == PAWN ? ChessMove.NORMAL : ChessMove.PROMOTION, role));
        }
    }

    private static void addEnPassant(Snapshot position, MoveList moves) {
        for (long pawns = ChecksAndPins.enPassantCapturers(position); pawns != 0; pawns &= pawns - 1) {
            moves.add(ChessMove.of(first(pawns), position.enPassant(), ChessMove.EN_PASSANT));
        }
    }

    private static void addFrom(int from, long squares, MoveList moves) {
        for (; squares != 0; squares &= squares - 1) {
            moves.add(ChessMove.of(from, first(squares), ChessMove.NORMAL));
        }
    }
}
