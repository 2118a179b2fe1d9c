package org.crownhead.engine.search;

import java.util.Arrays;
import org.crownhead.spi.MoveList;

/** What the search keeps for one ply of the line that it is in. */
final class Frame {
    private static final long[] NO_MOVES = {};

    final MoveList moves = new MoveList();
    /** How promising each of the moves is. */
    int[] ranks = new int[64];
    /** The index from which the moves get their ranks only when their turn comes. */
    int firstUnranked;
    /** What the position is worth as it stands, or {@link Scores#UNKNOWN}. */
    int estimate;
    /** Whether the estimate is above that of the mover's last turn. */
    boolean improving;
    /** Whether one of the moves is expected to refute the one that led here. */
    boolean expectsRefutation;
    /** The class of the move that led here, or {@link Tree#NULL_MOVE}. */
    int arrival;
    /** Whether the move that is being tried from here is one that the history ranks. */
    boolean triesQuiet;

    private long[] line = NO_MOVES;
    private int lineLength;

    void clearLine() {
        lineLength = 0;
    }

    /** Makes the best line from here a move followed by the next ply's best line. */
    void setLine(long move, Frame next) {
        lineLength = next.lineLength + 1;
        if (line.length < lineLength) {
            line = new long[2 * lineLength];
        }
        line[0] = move;
        System.arraycopy(next.line, 0, line, 1, next.lineLength);
    }

    /** Returns the first move of the best line, which must have one. */
    long bestMove() {
        return line[0];
    }

    long[] line() {
        return Arrays.copyOf(line, lineLength);
    }

    /** Brings the most promising of the moves from an index on to that index: most nodes need only the first few. */
    void bringBestTo(int index) {
        long most = Long.MIN_VALUE;
        for (int i = index; i < moves.size(); i++) {
            // With the index beside the rank, a maximum finds both, and no branch can be mispredicted.
            most = Math.max(most, ((long) ranks[i] << 32) - i + Integer.MAX_VALUE);
        }
        swap(index, Integer.MAX_VALUE - (int) most);
    }

    void swap(int index, int other) {
        long move = moves.get(other);
        int rank = ranks[other];
        moves.set(other, moves.get(index));
        ranks[other] = ranks[index];
        moves.set(index, move);
        ranks[index] = rank;
    }
}
