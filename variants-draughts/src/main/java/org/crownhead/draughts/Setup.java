package org.crownhead.draughts;

import org.crownhead.spi.Side;

/** Where the pieces stand and whose turn it is. {@code kings} holds those of both sides. */
record Setup(Side turn, long white, long black, long kings) {
    long pieces(Side side) {
        return side == Side.WHITE ? white : black;
    }
}
