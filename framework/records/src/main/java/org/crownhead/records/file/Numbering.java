package org.crownhead.records.file;

import org.crownhead.game.Position;

/**
 * Numbers the moves of a game. Each number covers a move of the side that begins the variant's games, and the reply.
 *
 * @param first the place of the game's first move among all: 0 is the first side's move 1, and 1 is the reply
 */
record Numbering(long first) {
    static final Numbering USUAL = new Numbering(0);

    /** Numbers the moves from a position that has just been read. */
    static Numbering from(Position<?> start) {
        return new Numbering(start.pliesBefore());
    }

    boolean isReply(int ply) {
        return (first + ply) % 2 != 0;
    }

    /** Returns the number of a move that is counted from 0, as {@code 12.} or, for a reply, {@code 12...}. */
    String of(int ply) {
        return ((first + ply) / 2 + 1) + (isReply(ply) ? "..." : ".");
    }
}
