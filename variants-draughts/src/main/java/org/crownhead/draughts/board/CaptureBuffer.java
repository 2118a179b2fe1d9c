package org.crownhead.draughts.board;

import java.util.Arrays;
import org.crownhead.spi.MoveList;

/**
 * A board's reusable buffer for generating captures: the position, the capturing piece, and the best captures so far.
 *
 * <p>Millions of routes can lead to a few dozen moves. Once a search is long enough for that to matter, it
 * records each square that it reaches with each set of victims, and never expands one twice.
 */
public final class CaptureBuffer {
    // So few are quicker to repeat, and to compare one by one, than to hash.
    private static final int UNRECORDED_VISITS = 32;
    private static final int UNHASHED_MOVES = 12;

    // The bits that identify a visit, besides its victims. A finished capture is stored as its move, whose CAPTURE flag
    // is above every visit's square and direction, and within these bits.
    private static final int VISIT_BITS = DraughtsMove.VICTIMS;

    /** The enemy set of their kings. */
    public long enemyKings;

    /** The square that the capturing piece has left. */
    public int from;

    /** Whether it was a king there. */
    public boolean byKing;

    /** Their pieces in the first word. */
    public long them;

    /** On a board of one word, every piece but the capturing one. */
    public long occupied;

    /** The two layers between which a breadth-first search alternates. */
    public final CaptureLayer evenLayer = new CaptureLayer();

    public final CaptureLayer oddLayer = new CaptureLayer();

    private final CaptureCache cache;
    // The position: its first word in fields, which are quicker to compare, and on a wide board all of it in a frame.
    private long us;
    private long kings;
    private final long[] frame;
    private final LongPairSet visited = new LongPairSet();
    private long visits;
    private boolean whiteToMove;
    private long bestScore;
    private long[] moves = new long[32];
    private long[] victimsOfMoves = new long[32];
    private int size;

    CaptureBuffer(CaptureCache cache, int frameSize) {
        frame = new long[frameSize];
        this.cache = cache;
    }

    /** Returns an empty buffer with the same cache, for a copy of the board. */
    CaptureBuffer fork() {
        return new CaptureBuffer(cache, frame.length);
    }

    /** Starts a search, which {@link #finish} ends, and returns true, unless the result for this position is known. */
    public boolean beginFor(DraughtsBoard board) {
        if (us == board.us(0)
                && them == board.them(0)
                && kings == board.kings(0)
                && whiteToMove == board.isWhiteToMove()
                && (board.words() == 1 || board.hasPiecesOf(frame, 0))) {
            return false;
        }
        us = board.us(0);
        them = board.them(0);
        kings = board.kings(0);
        if (board.words() > 1) {
            board.copyPiecesTo(frame);
        }
        enemyKings = board.enemyKings();
        whiteToMove = board.isWhiteToMove();
        bestScore = 0;
        size = 0;
        visits = 0;
        CaptureCache.Entry known = cache.find(board);
        if (known != null) {
            size = known.moves().length;
            moves = Arrays.copyOf(known.moves(), Math.max(size, moves.length));
            victimsOfMoves = Arrays.copyOf(known.victims(), moves.length);
        }
        return known == null;
    }

    /** Ends a search, and keeps its result if it was slow. */
    public void finish(DraughtsBoard board) {
        if (visits >= CaptureCache.MIN_VISITS) {
            board.copyPiecesTo(frame);
            cache.add(new CaptureCache.Entry(
                    frame.clone(),
                    whiteToMove,
                    Arrays.copyOf(moves, size),
                    Arrays.copyOf(victimsOfMoves, size),
                    visits));
        }
    }

    /** Makes the piece on a square the capturing one. */
    public void selectPiece(int square, boolean isKing) {
        from = square;
        byKing = isKing;
        visited.clear();
    }

    /** Records that the capturing piece has reached a square in a direction, and returns false if it had before. */
    public boolean isFirstVisit(int square, int direction, long victims, long order) {
        return ++visits <= UNRECORDED_VISITS
                || visited.add(victims, order << VISIT_BITS | (direction + 1L) << DraughtsMove.SQUARE_BITS | square);
    }

    /** Counts work that {@link #isFirstVisit} has not seen. */
    public void countVisits(int count) {
        visits += count;
    }

    /** Returns whether a score is as good as any so far, and discards the captures with a lower one. */
    public boolean acceptScore(long score) {
        if (score > bestScore) {
            bestScore = score;
            size = 0;
        }
        return score == bestScore;
    }

    /** Keeps a finished capture, unless another route has found it. */
    public void add(int to, boolean asKing, long victims, long order) {
        long move = DraughtsMove.capture(from, to, byKing, asKing);
        if (isNew(move, victims, order)) {
            if (size == moves.length) {
                moves = Arrays.copyOf(moves, 2 * size);
                victimsOfMoves = Arrays.copyOf(victimsOfMoves, 2 * size);
            }
            moves[size] = move;
            victimsOfMoves[size++] = victims;
        }
    }

    /** Keeps a finished capture for each square of the first word on which it may end. */
    public void addAll(long ends, boolean asKing, long victims, long order) {
        for (long rest = ends; rest != 0; rest &= rest - 1) {
            add(Long.numberOfTrailingZeros(rest), asKing, victims, order);
        }
    }

    public int size() {
        return size;
    }

    public void addTo(DraughtsBoard board, MoveList list) {
        for (int i = 0; i < size; i++) {
            list.add(board.withVictims(moves[i], victimsOfMoves[i]));
        }
    }

    private boolean isNew(long move, long victims, long order) {
        for (int i = Math.min(size, UNHASHED_MOVES) - 1; i >= 0; i--) {
            if (victimsOfMoves[i] == victims && moves[i] == move) {
                return false;
            }
        }
        return size < UNHASHED_MOVES || visited.add(victims, order << VISIT_BITS | move);
    }
}
