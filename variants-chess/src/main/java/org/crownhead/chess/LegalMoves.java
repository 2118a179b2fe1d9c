package org.crownhead.chess;

import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.KNIGHT;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Squares.BACK_RANKS;
import static org.crownhead.chess.Squares.ahead;
import static org.crownhead.chess.Squares.east;
import static org.crownhead.chess.Squares.first;
import static org.crownhead.chess.Squares.holds;
import static org.crownhead.chess.Squares.west;

import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/**
 * Lists and counts the moves of article 3. None has to be tried: a check narrows the squares on which a piece may land,
 * and a pin keeps it on the line to its king.
 */
final class LegalMoves implements MoveGenerator<ChessBoard> {
    /** What a pawn may be on the last rank. */
    private final int[] promotions;

    LegalMoves(Laws laws) {
        promotions = new int[Math.max(1, laws.promotions().size())];
        for (int i = 0; i < laws.promotions().size(); i++) {
            promotions[i] = laws.promotions().get(i).ordinal();
        }
    }

    @Override
    public void generate(ChessBoard board, MoveList moves) {
        long threats = Threats.checkersAndPinned(board);
        add(board, threats, board.us(), ~board.us(), Squares.ALL, moves);
        for (long rooks = castlingRooks(board, threats); rooks != 0; rooks &= rooks - 1) {
            moves.add(Moves.of(first(board.royalKing()), first(rooks), Moves.CASTLING));
        }
    }

    /** Adds the captures, and the steps of pawns to some squares. */
    void generateCaptures(ChessBoard board, long pawnSteps, MoveList moves) {
        add(board, Threats.checkersAndPinned(board), board.us(), board.them(), pawnSteps, moves);
    }

    /** Adds the moves from some squares to others, castling aside. It may add captures en passant besides. */
    void generateBetween(ChessBoard board, long origins, long targets, MoveList moves) {
        add(board, Threats.checkersAndPinned(board), origins & board.us(), targets & ~board.us(), targets, moves);
    }

    @Override
    public int count(ChessBoard board, MoveList scratch) {
        long threats = Threats.checkersAndPinned(board);
        long us = board.us();
        int king = first(board.royalKing());
        long pinned = threats & us;
        long targets = ~us & Threats.answers(king, threats & ~us);
        int count = Long.bitCount(Threats.kingSteps(board, ~us))
                + Long.bitCount(castlingRooks(board, threats))
                + Long.bitCount(enPassantCapturers(board))
                + countMoves(board, us & ~pinned, targets);
        for (; pinned != 0; pinned &= pinned - 1) {
            count += countMoves(board, Long.lowestOneBit(pinned), targets & Attacks.line(king, first(pinned)));
        }
        return count;
    }

    private int countMoves(ChessBoard board, long men, long targets) {
        long occupied = board.occupied();
        int count = countPawnMoves(board, men & board.role(PAWN), targets);
        for (long rest = men & board.role(KNIGHT); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.knight(first(rest)) & targets);
        }
        for (long rest = men & board.diagonalSliders(); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.bishop(first(rest), occupied) & targets);
        }
        for (long rest = men & board.straightSliders(); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.rook(first(rest), occupied) & targets);
        }
        for (long rest = men & commonKings(board); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.king(first(rest)) & targets);
        }
        return count;
    }

    private int countPawnMoves(ChessBoard board, long pawns, long targets) {
        long front = ahead(board.turn(), pawns & ~BACK_RANKS);
        long steps = front & ~board.occupied();
        long prey = targets & board.them();
        return countArrivals((steps | doubleSteps(board, steps)) & targets)
                + countArrivals(west(front) & prey)
                + countArrivals(east(front) & prey);
    }

    private int countArrivals(long squares) {
        return Long.bitCount(squares) + (promotions.length - 1) * Long.bitCount(squares & BACK_RANKS);
    }

    private void add(ChessBoard board, long threats, long men, long targets, long pawnSteps, MoveList moves) {
        int king = first(board.royalKing());
        long pinned = threats & men;
        long answers = Threats.answers(king, threats & board.them());
        addMoves(board, men & ~pinned, targets & answers, pawnSteps & answers, moves);
        for (; pinned != 0; pinned &= pinned - 1) {
            long line = answers & Attacks.line(king, first(pinned));
            addMoves(board, Long.lowestOneBit(pinned), targets & line, pawnSteps & line, moves);
        }
        for (long pawns = enPassantCapturers(board); pawns != 0; pawns &= pawns - 1) {
            moves.add(Moves.of(first(pawns), board.enPassant(), Moves.EN_PASSANT));
        }
        if (holds(men, king)) {
            addFrom(king, Threats.kingSteps(board, targets), moves);
        }
    }

    private void addMoves(ChessBoard board, long men, long targets, long pawnSteps, MoveList moves) {
        long occupied = board.occupied();
        addPawnMoves(board, men & board.role(PAWN), targets & board.them(), pawnSteps, moves);
        for (long rest = men & board.role(KNIGHT); rest != 0; rest &= rest - 1) {
            addFrom(first(rest), Attacks.knight(first(rest)) & targets, moves);
        }
        for (long rest = men & board.diagonalSliders(); rest != 0; rest &= rest - 1) {
            addFrom(first(rest), Attacks.bishop(first(rest), occupied) & targets, moves);
        }
        for (long rest = men & board.straightSliders(); rest != 0; rest &= rest - 1) {
            addFrom(first(rest), Attacks.rook(first(rest), occupied) & targets, moves);
        }
        for (long rest = men & commonKings(board); rest != 0; rest &= rest - 1) {
            addFrom(first(rest), Attacks.king(first(rest)) & targets, moves);
        }
    }

    private void addPawnMoves(ChessBoard board, long pawns, long prey, long pawnSteps, MoveList moves) {
        int forward = Squares.forward(board.turn());
        long front = ahead(board.turn(), pawns & ~BACK_RANKS);
        long steps = front & ~board.occupied();
        addArrivals(west(front) & prey, forward - 1, moves);
        addArrivals(east(front) & prey, forward + 1, moves);
        addArrivals(steps & pawnSteps, forward, moves);
        for (long rest = doubleSteps(board, steps) & pawnSteps; rest != 0; rest &= rest - 1) {
            moves.add(Moves.of(first(rest) - 2 * forward, first(rest), Moves.DOUBLE_STEP));
        }
    }

    private void addArrivals(long squares, int step, MoveList moves) {
        for (; squares != 0; squares &= squares - 1) {
            int to = first(squares);
            if (holds(BACK_RANKS, to)) {
                addPromotions(to - step, to, moves);
            } else {
                moves.add(Moves.of(to - step, to, Moves.PLAIN));
            }
        }
    }

    private void addPromotions(int from, int to, MoveList moves) {
        for (int role : promotions) {
            moves.add(Moves.of(from, to, role));
        }
    }

    private static void addFrom(int from, long squares, MoveList moves) {
        for (; squares != 0; squares &= squares - 1) {
            moves.add(Moves.of(from, first(squares), Moves.PLAIN));
        }
    }

    private static long doubleSteps(ChessBoard board, long steps) {
        return ahead(board.turn(), steps & Squares.onOwnRank(board.turn(), 2)) & ~board.occupied();
    }

    /** Returns the kings that move like any other piece, in a game without check. */
    private static long commonKings(ChessBoard board) {
        return board.role(KING) & ~board.royalKing();
    }

    private static long castlingRooks(ChessBoard board, long threats) {
        return (threats & board.them()) == 0 ? Castles.available(board) : 0;
    }

    private static long enPassantCapturers(ChessBoard board) {
        int square = board.enPassant();
        return square == ChessBoard.NO_EN_PASSANT ? 0 : Threats.enPassantCapturers(board, square);
    }
}
