package org.crownhead.chess.board;

import static org.crownhead.chess.board.ChessPieces.WHITE;

import java.util.ArrayList;
import java.util.List;

/** Squares, and bitboards of them. */
public final class Squares {
    public static final int KINGS_FILE = 4;

    public static final long ALL = -1L;
    public static final long FILE_A = 0x0101010101010101L;
    public static final long FILE_H = FILE_A << 7;
    static final long RANK_1 = 0xFFL;
    static final long RANK_8 = RANK_1 << 56;
    public static final long BACK_RANKS = RANK_1 | RANK_8;
    public static final long DARK = 0xAA55AA55AA55AA55L;

    private Squares() {}

    public static long bit(int square) {
        return 1L << square;
    }

    public static boolean contains(long squares, int square) {
        return (squares & bit(square)) != 0;
    }

    /** Returns 1 if a set holds a square, and otherwise 0. */
    public static int digit(long squares, int square) {
        return (int) (squares >>> square) & 1;
    }

    /** Returns the lowest square of a set that is not empty. */
    public static int first(long squares) {
        return Long.numberOfTrailingZeros(squares) & 63;
    }

    public static boolean moreThanOne(long squares) {
        return (squares & (squares - 1)) != 0;
    }

    public static int file(int square) {
        return square & 7;
    }

    public static int rank(int square) {
        return square >> 3;
    }

    public static long onFile(int file) {
        return FILE_A << file;
    }

    public static long onRank(int rank) {
        return RANK_1 << (8 * rank);
    }

    /** Returns a rank as one side counts them, from 0 at its own edge. */
    public static long onOwnRank(int colour, int rank) {
        return colour == WHITE ? onRank(rank) : onRank(7 - rank);
    }

    /** Returns what a pawn's step adds to its square. */
    public static int forward(int colour) {
        return 8 - 16 * colour;
    }

    /** Moves squares one rank forward. */
    public static long ahead(int colour, long squares) {
        return colour == WHITE ? squares << 8 : squares >>> 8;
    }

    /** Moves squares one file towards the a-file. */
    public static long west(long squares) {
        return (squares & ~FILE_A) >>> 1;
    }

    /** Moves squares one file towards the h-file. */
    public static long east(long squares) {
        return (squares & ~FILE_H) << 1;
    }

    static List<Integer> list(long squares) {
        List<Integer> list = new ArrayList<>();
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            list.add(first(rest));
        }
        return list;
    }

    public static String name(int square) {
        return ChessPieces.LAYOUT.name(square);
    }
}
