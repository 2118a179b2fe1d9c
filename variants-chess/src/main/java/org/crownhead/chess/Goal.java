package org.crownhead.chess;

import org.crownhead.spi.Side;

/** A way to win that chess does not have. */
@FunctionalInterface
public interface Goal {
    /** Returns whether a side has reached the goal. A search asks at every node, so be quick and allocate nothing. */
    boolean isReached(ChessBoard board, Side side);
}
