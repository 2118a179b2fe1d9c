package org.crownhead.draughts;

import java.util.Arrays;
import org.crownhead.spi.MoveList;

/**
 * A board's scratch space for one search for captures: the position, the piece in hand, and the best captures so far.
 *
 * <p>Millions of routes can lead to a few dozen moves. Once a route is long enough for that to matter, the search
 * remembers where it has been with which victims, and never goes on from there twice.
 */
final class Captures {
    private static final int FEWEST_VICTIMS_REMEMBERED = 4;

    // What tells two visits apart, beside their victims. A finished capture is a move with the flag CAPTURE, which is
    // above every visit's square and direction, and below this.
    private static final int PLACE_BITS = 20;

    long us;
    long them;
    long kings;

    /** The square that the capturing piece has left. */
    int from;

    /** Every piece but the capturing one. */
    long occupied;

    private final PairSet visited = new PairSet();
    private boolean whiteToMove;
    private long bestScore;
    private long[] moves = new long[32];
    private long[] victimsOfMoves = new long[32];
    private int size;

    /** Starts a search and returns true, unless the result for the board's position is here already. */
    boolean beginFor(DraughtsBoard board) {
        if (us == board.us()
                && them == board.them()
                && kings == board.kings()
                && whiteToMove == board.isWhiteToMove()) {
            return false;
        }
        us = board.us();
        them = board.them();
        kings = board.kings();
        whiteToMove = board.isWhiteToMove();
        bestScore = 0;
        size = 0;
        return true;
    }

    /** Takes the lowest of some pieces in hand, and returns its square. */
    int lift(long pieces) {
        from = Long.numberOfTrailingZeros(pieces);
        occupied = (us | them) ^ 1L << from;
        visited.clear();
        return from;
    }

    /** Notes that the piece in hand has come to a square in a direction, and returns false if it had before. */
    boolean isFirstVisit(int square, int direction, long victims, long order) {
        return Long.bitCount(victims) < FEWEST_VICTIMS_REMEMBERED
                || visited.add(victims, order << PLACE_BITS | (direction + 1L) * Long.SIZE + square);
    }

    /** Returns whether a score is as good as any so far, and forgets the captures that it outranks. */
    boolean admits(long score) {
        if (score > bestScore) {
            bestScore = score;
            size = 0;
        }
        return score == bestScore;
    }

    /** Keeps a finished capture, unless another route has found it. */
    void add(int to, boolean asKing, long victims, long order) {
        long move = Moves.capture(from, to, (kings >>> from & 1) != 0, asKing);
        if (isNew(move, victims, order)) {
            if (size == moves.length) {
                moves = Arrays.copyOf(moves, 2 * size);
                victimsOfMoves = Arrays.copyOf(victimsOfMoves, 2 * size);
            }
            moves[size] = move;
            victimsOfMoves[size++] = victims;
        }
    }

    int size() {
        return size;
    }

    void addTo(MoveList list) {
        for (int i = 0; i < size; i++) {
            list.add(Moves.withVictims(moves[i], victimsOfMoves[i], them));
        }
    }

    private boolean isNew(long move, long victims, long order) {
        if (Long.bitCount(victims) >= FEWEST_VICTIMS_REMEMBERED) {
            return visited.add(victims, order << PLACE_BITS | move);
        }
        for (int i = 0; i < size; i++) {
            if (victimsOfMoves[i] == victims && moves[i] == move) {
                return false;
            }
        }
        return true;
    }
}
