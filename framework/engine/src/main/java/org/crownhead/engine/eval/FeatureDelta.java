package org.crownhead.engine.eval;

/** The features that one or more moves removed and added. Pieces on the board come first in both lists. */
final class FeatureDelta {
    final int[] removed;
    final int[] added;
    int removedCount;
    int addedCount;
    /** The ply of the position after the moves. */
    int ply;
    /** The correction keys of that position. */
    long correctionKeys;

    FeatureDelta(int capacity) {
        removed = new int[capacity + 1];
        added = new int[capacity + 1];
    }

    /** Records one cell's change. {@link Features#NONE} is written but not counted, which saves a branch. */
    void record(int before, int after) {
        removed[removedCount] = before;
        removedCount += before == Features.NONE ? 0 : 1;
        added[addedCount] = after;
        addedCount += after == Features.NONE ? 0 : 1;
    }
}
