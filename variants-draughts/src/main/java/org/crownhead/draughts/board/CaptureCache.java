package org.crownhead.draughts.board;

import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The captures of the positions that were slowest to generate. A board shares it with its copies, so a game, its
 * searches and the writing of its moves pay for such a position once. Thread-safe, and empty in ordinary games.
 */
final class CaptureCache {
    /** The fewest visits that make a position worth keeping. */
    static final int MIN_VISITS = 10_000;

    private static final int CAPACITY = 32;

    private volatile Entry[] entries = {};

    /**
     * A position and its captures, each with its victims.
     *
     * @param visits what it cost to find them
     */
    @SuppressWarnings("ArrayRecordComponent") // The arrays are never changed or compared.
    record Entry(long[] frame, boolean whiteToMove, long[] moves, long[] victims, long visits) {}

    @Nullable
    Entry find(DraughtsBoard board) {
        for (Entry entry : entries) {
            if (entry.whiteToMove == board.isWhiteToMove() && board.hasPiecesOf(entry.frame, 0)) {
                return entry;
            }
        }
        return null;
    }

    /** Adds an entry, and drops the cheapest if there are too many. */
    synchronized void add(Entry entry) {
        entries = Stream.concat(Stream.of(entries), Stream.of(entry))
                .sorted(Comparator.comparingLong(Entry::visits).reversed())
                .limit(CAPACITY)
                .toArray(Entry[]::new);
    }
}
