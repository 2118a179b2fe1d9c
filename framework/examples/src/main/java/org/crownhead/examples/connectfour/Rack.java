package org.crownhead.examples.connectfour;

import org.crownhead.spi.Board;
import org.crownhead.spi.Keys;
import org.crownhead.spi.Side;

/** The board. A move is the bit of the square on which its disc lands. */
public final class Rack implements Board {
    /** The moves made, by how many discs there were before each. */
    private final long[] history;

    private long mine;
    private long theirs;

    /** White moves first, so the number of discs says whose turn it is. */
    Rack(long mine, long theirs) {
        this(mine, theirs, new long[Bits.COLUMNS * Bits.ROWS]);
    }

    private Rack(long mine, long theirs, long[] history) {
        this.mine = mine;
        this.theirs = theirs;
        this.history = history;
    }

    /** Returns the discs of the side to move. */
    long mine() {
        return mine;
    }

    /** Returns the discs of the side that has just moved. */
    long theirs() {
        return theirs;
    }

    boolean isLost() {
        return Bits.hasFour(theirs);
    }

    /** Returns the legal moves, one bit each. */
    long moves() {
        return isLost() ? 0 : Bits.landings(mine | theirs);
    }

    long lastMove() {
        return history[discs() - 1];
    }

    @Override
    public Side sideToMove() {
        return discs() % 2 == 0 ? Side.WHITE : Side.BLACK;
    }

    /** The layout lists the discs in the order of the sides. */
    @Override
    public int pieceAt(int square) {
        long bit = Bits.of(square);
        if (((mine | theirs) & bit) == 0) {
            return EMPTY;
        }
        return ((mine & bit) != 0 ? sideToMove() : sideToMove().opponent()).ordinal();
    }

    /** A column's stack plus one side's discs in it is a number that no other filling of that column gives. */
    @Override
    public long key() {
        return Keys.mix((mine | theirs) + mine);
    }

    @Override
    public void make(long move) {
        history[discs()] = move;
        long moved = mine | move;
        mine = theirs;
        theirs = moved;
    }

    @Override
    public void unmake() {
        long restored = theirs ^ lastMove();
        theirs = mine;
        mine = restored;
    }

    @Override
    public Rack copy() {
        return new Rack(mine, theirs, history.clone());
    }

    private int discs() {
        return Long.bitCount(mine | theirs);
    }
}
