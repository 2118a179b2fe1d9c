package org.crownhead.spi;

/**
 * A position together with the moves that led to it. A board is mutable, is used by one thread at a time, and owns its
 * history and any scratch space that the variant needs.
 *
 * <p>A search calls these methods millions of times a second, so they should allocate nothing once warm.
 */
public interface Board {
    /** What {@link #pieceAt} returns for a square that holds nothing. */
    int EMPTY = -1;

    /** Returns the side whose turn it is, even when the game is over. */
    Side sideToMove();

    /**
     * Returns an index into {@link Layout#pieces()}, or {@link #EMPTY}. Must answer for every square of the layout,
     * with {@link #EMPTY} for one that is not playable.
     */
    int pieceAt(int square);

    /**
     * Returns a well-mixed hash of everything that decides which moves are possible from here on, the side to move
     * included. Equal positions must have equal keys, however they were reached and in every run of the program.
     * Different positions must almost never share one, and every bit should look random: see {@link Keys}. Counts that
     * only lead to a draw are left out.
     */
    long key();

    /**
     * Plays a move and hands the turn to the other side, always: a turn of several steps is one move. The move must be
     * one that the variant's {@link MoveGenerator} gives for this position: the board need not check it. Games may be
     * of any length.
     */
    void make(long move);

    /**
     * Takes back the last move made, restoring everything that can be observed. There must be one. It can be called
     * again and again, back to where the board was set up or read.
     */
    void unmake();

    /**
     * Returns a board of the same class that shares nothing mutable with this one. It keeps the history: it sees the
     * same repetitions and can take back the same moves.
     */
    Board copy();
}
