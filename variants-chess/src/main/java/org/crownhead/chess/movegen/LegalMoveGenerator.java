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

    public LegalMoveGenerator(OrthodoxRules rules) {
        promotions = rules.promotions().isEmpty()
                ? new int[] {PAWN}
                : rules.promotions().stream().mapToInt(Integer::intValue).toArray();
    }

    @Override
    public void generate(B board, MoveList moves) {
        Snapshot position = board.current();
        add(position, position.us(), ~position.us(), Squares.ALL, moves);
        for (long rooks = castlingRooks(position); rooks != 0; rooks &= rooks - 1) {
            moves.add(ChessMove.of(first(position.royalKing()), first(rooks), ChessMove.CASTLING));
        }
    }

    /** Adds the captures, and the pawn pushes to the given squares. */
    public void generateCaptures(BoardState board, long pushTargets, MoveList moves) {
        Snapshot position = board.current();
        add(position, position.us(), position.them(), pushTargets, moves);
    }

    /** Adds the moves from the origins to the targets, except castling. It may also add en passant captures. */
    public void generateBetween(BoardState board, long origins, long targets, MoveList moves) {
        Snapshot position = board.current();
        add(position, origins & position.us(), targets & ~position.us(), targets, moves);
    }

    @Override
    public int count(B board, MoveList scratch) {
        Snapshot position = board.current();
        return count(position, ~position.us()) + Long.bitCount(castlingRooks(position));
    }

    public int countCaptures(BoardState board) {
        return count(board.current(), board.current().them());
    }

    /** Out of check, it is enough that a piece which is not pinned can take one step. */
    @Override
    public boolean hasMoves(B board, MoveList scratch) {
        Snapshot position = board.current();
        long free = position.checkers() == 0 ? position.us() & ~position.pinned() : 0;
        long pushes = ahead(position.turn(), free & position.pawns()) & ~position.occupied();
        return pushes != 0 || (steps(position, free) & ~position.us()) != 0 || count(board, scratch) > 0;
    }

    /** Returns some of the squares that knights and sliders attack, whatever else is on the board. */
    private static long steps(Snapshot position, long pieces) {
        long diagonal = pieces & position.diagonalSliders();
        long straight = pieces & position.straightSliders();
        long upOrDown = straight | west(diagonal) | east(diagonal);
        return upOrDown << 8 | upOrDown >>> 8 | Attacks.knights(pieces & position.knights());
    }

    /** Counts the moves to some squares, and en passant captures. */
    private int count(Snapshot position, long squares) {
        long targets = squares & ChecksAndPins.evasionTargets(position);
        int count = Long.bitCount(ChecksAndPins.safeKingTargets(position, squares))
                + Long.bitCount(enPassantCapturers(position))
                + countMoves(position, position.us() & ~position.pinned(), targets);
        return position.pinned() == 0 ? count : count + countPinnedMoves(position, targets);
    }

    private int countPinnedMoves(Snapshot position, long targets) {
        int count = 0;
        for (long rest = position.pinned(); rest != 0; rest &= rest - 1) {
            count += countMoves(position, Long.lowestOneBit(rest), targets & pinLine(position, rest));
        }
        return count;
    }

    private int countMoves(Snapshot position, long pieces, long targets) {
        long occupied = position.occupied();
        int count = countPawnMoves(position, pieces & position.pawns(), targets);
        for (long rest = pieces & position.knights(); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.knight(first(rest)) & targets);
        }
        for (long rest = pieces & position.diagonalSliders(); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.bishop(first(rest), occupied) & targets);
        }
        for (long rest = pieces & position.straightSliders(); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.rook(first(rest), occupied) & targets);
        }
        for (long rest = pieces & nonRoyalKings(position); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.king(first(rest)) & targets);
        }
        return count;
    }

    private int countPawnMoves(Snapshot position, long pawns, long targets) {
        long front = ahead(position.turn(), pawns);
        long pushes = front & ~position.occupied();
        long victims = targets & position.them();
        long forward = (pushes | doublePushes(position, pushes)) & targets;
        int count = countEach(forward, west(front) & victims, east(front) & victims);
        if ((front & BACK_RANKS) == 0) {
            return count;
        }
        victims &= BACK_RANKS;
        return count
                + (promotions.length - 1)
                        * countEach(forward & BACK_RANKS, west(front) & victims, east(front) & victims);
    }

    private static int countEach(long forward, long west, long east) {
        // A pawn steps only to empty squares and captures only on occupied ones.
        return Long.bitCount(forward | west) + Long.bitCount(east);
    }

    private void add(Snapshot position, long pieces, long targets, long pushTargets, MoveList moves) {
        long pinned = position.pinned() & pieces;
        long evasionTargets = ChecksAndPins.evasionTargets(position);
        addMoves(position, pieces & ~pinned, targets & evasionTargets, pushTargets & evasionTargets, moves);
        for (; pinned != 0; pinned &= pinned - 1) {
            long line = evasionTargets & pinLine(position, pinned);
            addMoves(position, Long.lowestOneBit(pinned), targets & line, pushTargets & line, moves);
        }
        for (long pawns = enPassantCapturers(position); pawns != 0; pawns &= pawns - 1) {
            moves.add(ChessMove.of(first(pawns), position.enPassant(), ChessMove.EN_PASSANT));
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
        for (long rest = pieces & nonRoyalKings(position); rest != 0; rest &= rest - 1) {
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
        for (long rest = doublePushes(position, pushes) & pushTargets; rest != 0; rest &= rest - 1) {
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

    private static void addFrom(int from, long squares, MoveList moves) {
        for (; squares != 0; squares &= squares - 1) {
            moves.add(ChessMove.of(from, first(squares), ChessMove.NORMAL));
        }
    }

    private static long doublePushes(Snapshot position, long pushes) {
        return ahead(position.turn(), pushes & Squares.onOwnRank(position.turn(), 2)) & ~position.occupied();
    }

    /** Returns the kings that move like any other piece, in a game without check. */
    private static long nonRoyalKings(Snapshot position) {
        return position.kings() & ~position.royalKing();
    }

    /** Returns the line to which the first of some pinned pieces must keep. */
    private static long pinLine(Snapshot position, long pinned) {
        return Attacks.line(first(position.royalKing()), first(pinned));
    }

    private static long castlingRooks(Snapshot position) {
        return position.checkers() == 0 ? CastlingPaths.available(position) : 0;
    }

    private static long enPassantCapturers(Snapshot position) {
        int square = position.enPassant();
        return square == Snapshot.NO_EN_PASSANT ? 0 : ChecksAndPins.enPassantCapturers(position, square);
    }
}
