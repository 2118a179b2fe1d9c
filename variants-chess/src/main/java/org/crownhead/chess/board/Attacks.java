package org.crownhead.chess.board;

import static org.crownhead.chess.board.ChessPieces.BISHOP;
import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.KING;
import static org.crownhead.chess.board.ChessPieces.KNIGHT;
import static org.crownhead.chess.board.ChessPieces.QUEEN;
import static org.crownhead.chess.board.ChessPieces.ROOK;
import static org.crownhead.chess.board.ChessPieces.WHITE;
import static org.crownhead.chess.board.Squares.bit;
import static org.crownhead.chess.board.Squares.east;
import static org.crownhead.chess.board.Squares.file;
import static org.crownhead.chess.board.Squares.onFile;
import static org.crownhead.chess.board.Squares.onRank;
import static org.crownhead.chess.board.Squares.rank;
import static org.crownhead.chess.board.Squares.west;

/**
 * Attack bitboards. Sliders use kindergarten bitboards: a multiplication gathers the six inner squares of a line into an
 * index. The tables take 13 KB, so they are quick to build and leave the CPU cache to the search.
 */
public final class Attacks {
    private static final long A1_H8 = 0x8040201008040201L;
    private static final long H1_A8 = 0x0102040810204080L;
    /** Gathers the files b to g of any line with one square on each file into the top six bits. */
    private static final long BY_FILE = onFile(1);
    /** Does the same for the ranks 2 to 7 of the a-file. */
    private static final long BY_RANK = 0x0080402010080400L;

    // The words of a square in MASKS. A line lacks the square itself.
    private static final int FILE = 0;
    private static final int RANK = 1;
    private static final int DIAGONAL = 2;
    private static final int ANTIDIAGONAL = 3;
    private static final int FILE_MULTIPLIER = 4;
    private static final int KNIGHT_LEAPS = 5;
    private static final int KING_STEPS = 6;
    private static final int WORDS = 8;

    /** One table for all, since each array that a loop reads takes up a register. */
    private static final long[] MASKS = new long[64 * WORDS];

    private static final long[] PAWNS = new long[2 * 64];
    /** The whole files that a slider reaches, by its file and the index of its line. */
    private static final long[] FILES_REACHED = new long[8 * 64];
    /** The whole ranks that a slider reaches along a file, by its rank and the index of that file. */
    private static final long[] RANKS_REACHED = new long[8 * 64];

    static {
        for (int square = 0; square < 64; square++) {
            long origin = bit(square);
            PAWNS[square] = pawns(WHITE, origin);
            PAWNS[64 + square] = pawns(BLACK, origin);
            MASKS[square * WORDS + FILE] = onFile(file(square)) ^ origin;
            MASKS[square * WORDS + RANK] = onRank(rank(square)) ^ origin;
            MASKS[square * WORDS + DIAGONAL] = shiftRanks(A1_H8, rank(square) - file(square)) ^ origin;
            MASKS[square * WORDS + ANTIDIAGONAL] = shiftRanks(H1_A8, rank(square) + file(square) - 7) ^ origin;
            MASKS[square * WORDS + FILE_MULTIPLIER] = BY_RANK >>> file(square);
            MASKS[square * WORDS + KNIGHT_LEAPS] = knights(origin);
            MASKS[square * WORDS + KING_STEPS] = kings(origin);
        }
        for (int entry = 0; entry < FILES_REACHED.length; entry++) {
            long reached = reachedOnFirstRank(entry >> 6, (entry & 63) << 1);
            FILES_REACHED[entry] = reached * Squares.FILE_A;
            // BY_RANK reverses the order of the ranks, and so does turning a rank into a file.
            RANKS_REACHED[entry ^ (7 << 6)] = (((reached * A1_H8) >>> 7) & Squares.FILE_A) * Squares.RANK_1;
        }
    }

    private Attacks() {}

    public static long pawns(int colour, long pawns) {
        long beside = west(pawns) | east(pawns);
        return Squares.ahead(colour, beside);
    }

    public static long knights(long knights) {
        long oneFile = west(knights) | east(knights);
        long twoFiles = west(west(knights)) | east(east(knights));
        return oneFile << 16 | oneFile >>> 16 | twoFiles << 8 | twoFiles >>> 8;
    }

    public static long kings(long kings) {
        long beside = west(kings) | east(kings);
        return beside | (beside | kings) << 8 | (beside | kings) >>> 8;
    }

    public static long pawn(int colour, int square) {
        return PAWNS[(colour << 6 | square) & (PAWNS.length - 1)];
    }

    public static long knight(int square) {
        return mask(square, KNIGHT_LEAPS);
    }

    public static long king(int square) {
        return mask(square, KING_STEPS);
    }

    public static long bishop(int square, long occupied) {
        return acrossFiles(square, occupied, DIAGONAL) | acrossFiles(square, occupied, ANTIDIAGONAL);
    }

    public static long rook(int square, long occupied) {
        return fileAttacks(square, occupied) | rankAttacks(square, occupied);
    }

    /** Returns what a bishop attacks on an empty board. */
    static long bishopRays(int square) {
        return mask(square, DIAGONAL) | mask(square, ANTIDIAGONAL);
    }

    /** Returns what a rook attacks on an empty board. */
    public static long rookRays(int square) {
        return mask(square, FILE) | mask(square, RANK);
    }

    public static long of(int colour, int role, int square, long occupied) {
        return switch (role) {
            case KNIGHT -> knight(square);
            case BISHOP -> bishop(square, occupied);
            case ROOK -> rook(square, occupied);
            case QUEEN -> bishop(square, occupied) | rook(square, occupied);
            case KING -> king(square);
            default -> pawn(colour, square);
        };
    }

    /** Returns the whole line through two aligned squares, without them. It is all that the rays of both share. */
    static long line(int one, int other) {
        return Squares.contains(rookRays(one), other)
                ? rookRays(one) & rookRays(other)
                : bishopRays(one) & bishopRays(other);
    }

    /** Returns the squares strictly between two aligned ones. */
    static long between(int one, int other) {
        return line(one, other) & ((-1L << one) ^ (-1L << other));
    }

    static long rankAttacks(int square, long occupied) {
        return acrossFiles(square, occupied, RANK);
    }

    private static long acrossFiles(int square, long occupied, int direction) {
        long line = mask(square, direction);
        return line & FILES_REACHED[(file(square) << 6) + index(occupied & line, BY_FILE)];
    }

    private static long fileAttacks(int square, long occupied) {
        long line = mask(square, FILE);
        return line & RANKS_REACHED[((square & 56) << 3) + index(occupied & line, mask(square, FILE_MULTIPLIER))];
    }

    private static int index(long blockers, long multiplier) {
        return (int) ((blockers * multiplier) >>> 58);
    }

    private static long mask(int square, int word) {
        return MASKS[square * WORDS + word];
    }

    /** Returns the squares from the nearest blocker or edge on one side of a file to that on the other. */
    private static long reachedOnFirstRank(int file, long blockers) {
        long lowest = Long.highestOneBit((blockers & (bit(file) - 1)) | bit(0));
        long highest = Long.lowestOneBit((blockers & (-2L << file)) | bit(7));
        return 2 * highest - lowest;
    }

    private static long shiftRanks(long squares, int ranks) {
        return ranks >= 0 ? squares << (8 * ranks) : squares >>> (-8 * ranks);
    }
}
