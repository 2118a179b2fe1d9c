package org.crownhead.engine.search;

/**
 * One thread's view of the transposition tables. Java cannot prefetch, and a probe that misses the processor's cache
 * costs as much as the rest of a leaf. So nodes near the horizon use only a small table of the thread's own, which stays
 * in that cache, and deeper ones use the shared table too.
 */
final class TieredTable {
    private static final int LOCAL_KILOBYTES = 256;
    private static final int MIN_SHARED_DEPTH = 3;

    private final TranspositionTable shared;
    private final TranspositionTable local = new TranspositionTable(LOCAL_KILOBYTES);

    TieredTable(TranspositionTable shared) {
        this.shared = shared;
    }

    void clearLocal() {
        local.clear();
    }

    long probe(long key, int depth) {
        long entry = depth >= MIN_SHARED_DEPTH ? shared.probe(key) : TranspositionTable.MISS;
        return entry != TranspositionTable.MISS ? entry : local.probe(key);
    }

    /** See {@link TranspositionTable#store}. */
    void store(long key, StackFrame frame, boolean hasBest, int score, int depth, int bound) {
        if (depth >= MIN_SHARED_DEPTH) {
            shared.store(key, frame, hasBest, score, depth, bound);
        }
        local.store(key, frame, hasBest, score, depth, bound);
    }

    void nextSearch() {
        local.nextSearch();
    }
}
