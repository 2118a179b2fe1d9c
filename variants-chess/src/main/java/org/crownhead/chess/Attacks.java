package org.crownhead.chess;

import static org.crownhead.chess.Pieces.BISHOP;
import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.KNIGHT;
import static org.crownhead.chess.Pieces.QUEEN;
import static org.crownhead.chess.Pieces.ROOK;
import static org.crownhead.chess.Pieces.WHITE;
import static org.crownhead.chess.Squares.bit;
import static org.crownhead.chess.Squares.east;
import static org.crownhead.chess.Squares.file;
import static org.crownhead.chess.Squares.onFile;
import static org.crownhead.chess.Squares.onRank;
import static org.crownhead.chess.Squares.rank;
import static org.crownhead.chess.Squares.west;

/**
 * The squares that each piece attacks. Sliding pieces are worked out by subtraction, so the tables are a few kilobytes:
 * they are built in no time and leave the processor's cache to the search.
 */
final class Attacks {
    private static final long A1_H8 = 0x8040201008040201L;
    private static final long H1_A8 = 0x0102040810204080L;

    private static final long[] KNIGHTS = new long[64];
    private static final long[] KINGS = new long[64];
    // The four lines through each square, without the square itself.
    private static final long[] FILES = new long[64];
    private static final long[] RANKS = new long[64];
    private static final long[] DIAGONALS = new long[64];
    private static final long[] ANTIDIAGONALS = new long[64];
    /** What a rook attacks along a rank, by the rank's six inner squares and the rook's file. */
    private static final byte[] ALONG_RANK = new byte[64 * 8];

    static {
        for (int square = 0; square < 64; square++) {
            long here = bit(square);
            KNIGHTS[square] = knights(here);
            KINGS[square] = kings(here);
            FILES[square] = onFile(file(square)) ^ here;
            RANKS[square] = onRank(rank(square)) ^ here;
            DIAGONALS[square] = raise(A1_H8, rank(square) - file(square)) ^ here;
            ANTIDIAGONALS[square] = raise(H1_A8, rank(square) + file(square) - 7) ^ here;
        }
        for (int index = 0; index < ALONG_RANK.length; index++) {
            ALONG_RANK[index] = (byte) walkRank(index & 7, index >> 3 << 1);
        }
    }

    private Attacks() {}

    static long pawns(int colour, long pawns) {
        long beside = west(pawns) | east(pawns);
        return colour == WHITE ? beside << 8 : beside >>> 8;
    }

    static long knights(long knights) {
        long oneFile = west(knights) | east(knights);
        long twoFiles = west(west(knights)) | east(east(knights));
        return oneFile << 16 | oneFile >>> 16 | twoFiles << 8 | twoFiles >>> 8;
    }

    static long kings(long kings) {
        long beside = west(kings) | east(kings);
        return beside | (beside | kings) << 8 | (beside | kings) >>> 8;
    }

    static long knight(int square) {
        return KNIGHTS[square];
    }

    static long king(int square) {
        return KINGS[square];
    }

    static long bishop(int square, long occupied) {
        return slide(square, occupied, DIAGONALS[square]) | slide(square, occupied, ANTIDIAGONALS[square]);
    }

    static long rook(int square, long occupied) {
        return slide(square, occupied, FILES[square]) | alongRank(square, occupied);
    }

    /** Returns what a bishop attacks on an empty board. */
    static long bishopRays(int square) {
        return DIAGONALS[square] | ANTIDIAGONALS[square];
    }

    /** Returns what a rook attacks on an empty board. */
    static long rookRays(int square) {
        return FILES[square] | RANKS[square];
    }

    static long of(int colour, int role, int square, long occupied) {
        return switch (role) {
            case KNIGHT -> knight(square);
            case BISHOP -> bishop(square, occupied);
            case ROOK -> rook(square, occupied);
            case QUEEN -> bishop(square, occupied) | rook(square, occupied);
            case KING -> king(square);
            default -> pawns(colour, bit(square));
        };
    }

    /** Returns the whole line through two squares, but for the first of them; nothing if they share no line. */
    static long line(int from, int through) {
        long there = bit(through);
        if ((rookRays(from) & there) != 0) {
            return (FILES[from] & there) != 0 ? FILES[from] : RANKS[from];
        }
        if ((DIAGONALS[from] & there) != 0) {
            return DIAGONALS[from];
        }
        return (ANTIDIAGONALS[from] & there) != 0 ? ANTIDIAGONALS[from] : 0;
    }

    /** Returns the squares strictly between two; nothing if they share no line. */
    static long between(int one, int other) {
        long numberedBetween = (-1L << one) ^ (-1L << other);
        return line(one, other) & numberedBetween & ~bit(other);
    }

    /**
     * Subtracting the slider from the pieces on its line borrows up to the first blocker, which flips just the squares
     * attacked. Turning the board over does the same downwards, on any line with one square to a rank.
     */
    private static long slide(int square, long occupied, long line) {
        long blockers = occupied & line;
        long up = blockers - bit(square);
        long down = Long.reverseBytes(Long.reverseBytes(blockers) - bit(square ^ 56));
        return (up ^ down) & line;
    }

    private static long alongRank(int square, long occupied) {
        int shift = square & 56;
        int inner = (int) (occupied >>> (shift + 1)) & 63;
        return (ALONG_RANK[inner << 3 | file(square)] & 0xFFL) << shift;
    }

    private static long raise(long squares, int ranks) {
        return ranks >= 0 ? squares << (8 * ranks) : squares >>> (-8 * ranks);
    }

    private static int walkRank(int file, int occupied) {
        int attacked = 0;
        for (int step = -1; step <= 1; step += 2) {
            for (int to = file + step; to >= 0 && to < 8; to += step) {
                attacked |= 1 << to;
                if ((occupied & 1 << to) != 0) {
                    break;
                }
            }
        }
        return attacked;
    }
}
