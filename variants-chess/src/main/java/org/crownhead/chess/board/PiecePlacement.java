package org.crownhead.chess.board;

import static org.crownhead.chess.board.ChessPieces.NO_ROLE;
import static org.crownhead.chess.board.Squares.bit;

import org.crownhead.spi.Board;
import org.crownhead.spi.Keys;

/**
 * The pieces and the side to move. Five bitboards hold them, so that they are quick to copy: one for each side, and one
 * for each of three traits, whose combination tells a piece's role. The sliders of a kind are then one operation away.
 */
public abstract class PiecePlacement {
    private static final int DIAGONAL = 1;
    private static final int STRAIGHT = 2;
    private static final int SHORT = 4;

    /** The traits of each role. A pawn counts as diagonal, and a king as straight. */
    private static final int[] TRAITS = {
        SHORT | DIAGONAL, SHORT, DIAGONAL, STRAIGHT, DIAGONAL | STRAIGHT, SHORT | STRAIGHT, 0
    };

    private static final int[] ROLES = new int[8];
    /** By traits, colour and square. Those of an empty square are 0, so a move need not ask whether it captures. */
    private static final long[] ZOBRIST = new long[8 * 2 * 64];

    static {
        ROLES[0] = NO_ROLE;
        for (int piece = 0; piece < 2 * NO_ROLE; piece++) {
            int traits = TRAITS[ChessPieces.role(piece)];
            ROLES[traits] = ChessPieces.role(piece);
            for (int square = 0; square < 64; square++) {
                ZOBRIST[index(traits, ChessPieces.colour(piece), square)] = Keys.mix(piece << 6 | square);
            }
        }
    }

    private long us;
    private long them;
    private long diagonal;
    private long straight;
    private long shortRange;
    private long piecesKey;
    private int turn;

    PiecePlacement() {}

    public final int turn() {
        return turn;
    }

    public final long us() {
        return us;
    }

    public final long them() {
        return them;
    }

    public final long occupied() {
        return us | them;
    }

    public final long colour(int colour) {
        return colour == turn ? us : them;
    }

    public final long role(int role) {
        int traits = TRAITS[role];
        return matching(diagonal, traits) & matching(straight, traits >> 1) & matching(shortRange, traits >> 2);
    }

    public final long pawns() {
        return shortRange & diagonal;
    }

    public final long knights() {
        return shortRange & ~(diagonal | straight);
    }

    public final long kings() {
        return shortRange & straight;
    }

    public final long diagonalSliders() {
        return diagonal & ~shortRange;
    }

    public final long straightSliders() {
        return straight & ~shortRange;
    }

    public final int roleAt(int square) {
        return ROLES[traitsAt(square) & 7];
    }

    public final int pieceAt(int square) {
        int piece = ChessPieces.piece(turn ^ Squares.digit(them, square), roleAt(square));
        // Without a branch: an empty square sets every bit.
        return piece | (Squares.digit(~occupied(), square) * Board.EMPTY);
    }

    /** Returns where our pawns go by a double step, given where they go by a single one. */
    public final long doublePushes(long pushes) {
        return Squares.ahead(turn, pushes & Squares.onOwnRank(turn, 2)) & ~occupied();
    }

    final long piecesKey() {
        return piecesKey;
    }

    final void clear(int sideToMove) {
        us = 0;
        them = 0;
        diagonal = 0;
        straight = 0;
        shortRange = 0;
        piecesKey = 0;
        turn = sideToMove;
    }

    /** Takes the pieces of another placement, with the other side to move. */
    final void passFrom(PiecePlacement before) {
        us = before.them;
        them = before.us;
        diagonal = before.diagonal;
        straight = before.straight;
        shortRange = before.shortRange;
        piecesKey = before.piecesKey;
        turn = before.turn ^ 1;
    }

    /** Takes the pieces of another placement, after one has moved to a square that is empty or the enemy's. */
    final void moveFrom(PiecePlacement before, int from, int to) {
        int mover = before.turn;
        int traits = before.traitsAt(from);
        long both = bit(from) | bit(to);
        piecesKey = before.piecesKey
                ^ ZOBRIST[index(traits, mover, from)]
                ^ ZOBRIST[index(traits, mover, to)]
                ^ ZOBRIST[index(before.traitsAt(to), mover ^ 1, to)];
        us = before.them & ~both;
        them = before.us ^ both;
        diagonal = (before.diagonal & ~both) | (before.diagonal >>> from & 1) << to;
        straight = (before.straight & ~both) | (before.straight >>> from & 1) << to;
        shortRange = (before.shortRange & ~both) | (before.shortRange >>> from & 1) << to;
        turn = mover ^ 1;
    }

    /** Puts a piece on an empty square, or takes that piece off it. */
    final void toggle(int colour, int role, int square) {
        long traits = TRAITS[role];
        long isTheirs = colour ^ turn;
        us ^= (isTheirs ^ 1) << square;
        them ^= isTheirs << square;
        diagonal ^= (traits & 1) << square;
        straight ^= (traits >> 1 & 1) << square;
        shortRange ^= (traits >> 2) << square;
        piecesKey ^= ZOBRIST[index(TRAITS[role], colour, square)];
    }

    private int traitsAt(int square) {
        return (int) ((diagonal >>> square & 1) | (straight >>> square & 1) << 1 | (shortRange >>> square & 1) << 2);
    }

    /** Returns the squares that have a trait if the lowest bit of a number is set, and otherwise those that lack it. */
    private static long matching(long trait, int number) {
        return trait ^ ((number & 1) - 1);
    }

    private static int index(int traits, int colour, int square) {
        return (traits << 7 | colour << 6 | square) & (ZOBRIST.length - 1);
    }
}
