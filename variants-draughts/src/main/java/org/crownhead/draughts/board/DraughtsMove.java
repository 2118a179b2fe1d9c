package org.crownhead.draughts.board;

/** Packs a move into a {@code long}: its two ends, what kind of move it is, and its victims as its board encodes them. */
public final class DraughtsMove {
    /** The bits of a square. */
    static final int SQUARE_BITS = 8;

    static final int CAPTURE_BIT = 17;

    /** The first bit of the victims. */
    public static final int VICTIMS = 21;

    private static final int SQUARE = (1 << SQUARE_BITS) - 1;
    private static final int KING_BIT = 16;

    /** The piece is a king once the move is over. */
    public static final long KING = 1L << KING_BIT;

    public static final long CAPTURE = 1L << CAPTURE_BIT;
    public static final long BY_MAN = 1L << 18;

    /** A man steps to a farther row. */
    public static final long ADVANCE = 1L << 19;

    public static final long CROWNING = 1L << 20;

    /** No position before a move with one of these flags can occur again. */
    static final long IRREVERSIBLE = CAPTURE | ADVANCE;

    /** Passes the turn: a man advances to where it stands, so that no repetition or move count reaches across it. */
    public static final long NULL = BY_MAN | ADVANCE;

    private DraughtsMove() {}

    public static long of(int from, int to, long flags) {
        return from | to << SQUARE_BITS | flags;
    }

    /** Returns a capture without its victims. */
    public static long capture(int from, int to, boolean byKing, boolean endsAsKing) {
        return of(from, to, CAPTURE | (byKing ? KING : endsAsKing ? BY_MAN | CROWNING | KING : BY_MAN));
    }

    public static int from(long move) {
        return (int) move & SQUARE;
    }

    public static int to(long move) {
        return (int) move >>> SQUARE_BITS & SQUARE;
    }

    /** Returns the bit of {@link #from} in its word. A shift reads only the six low bits of its distance. */
    static long origin(long move) {
        return 1L << move;
    }

    /** Returns the bit of {@link #to} in its word. */
    static long destination(long move) {
        return 1L << (move >>> SQUARE_BITS);
    }

    /**
     * Returns a number for the two ends, the piece and whether it captures: on one word, unique and below 2^14. Steps in
     * one direction get neighbouring numbers, so that a position's entries in a history table share cache lines.
     */
    public static int ends(long move) {
        int kind = (int) move >>> KING_BIT & 3;
        return from(move) + Long.SIZE * (((to(move) - from(move)) & (Long.SIZE - 1)) + Long.SIZE * kind);
    }

    public static boolean has(long move, long anyOfFlags) {
        return (move & anyOfFlags) != 0;
    }
}
