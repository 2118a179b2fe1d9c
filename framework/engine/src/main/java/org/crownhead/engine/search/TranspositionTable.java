package org.crownhead.engine.search;

import java.util.Arrays;

/**
 * Caches search results by position key. Threads share it by lockless hashing: an entry is stored beside its XOR with
 * the key, so a torn write matches no key.
 */
final class TranspositionTable {
    static final long MISS = 0;
    /** The score is at least this. */
    static final int LOWER = 1;
    /** The score is at most this. */
    static final int UPPER = 2;

    static final int EXACT = LOWER | UPPER;
    static final int NO_MOVE = 0;

    private static final int ENTRY_BYTES = 16;
    private static final int REPLACEMENT_DEPTH_MARGIN = 3;

    /** An entry's fields, above the score in its lowest 16 bits. */
    private static final int EVAL_SHIFT = 16;

    private static final int TAG_SHIFT = 32;
    private static final int DEPTH_SHIFT = 48;
    private static final int BOUND_SHIFT = 56;
    private static final long PV_FLAG = 1L << 58;
    private static final int AGE_SHIFT = 59;
    private static final int AGES = 1 << (Long.SIZE - AGE_SHIFT);

    private final long[] slots;
    private int age;

    TranspositionTable(long kilobytes) {
        slots = new long[2 * (int) ((kilobytes << 10) / ENTRY_BYTES)];
    }

    void clear() {
        Arrays.fill(slots, 0);
        age = 0;
    }

    /** Lets the entries of earlier searches be replaced, however deep they are. */
    void nextSearch() {
        age = (age + 1) % AGES;
    }

    long probe(long key) {
        int slot = slot(key);
        long entry = slots[slot + 1];
        return (slots[slot] ^ entry) == key ? entry : MISS;
    }

    /**
     * Stores a node's result with its frame's eval, unless the slot has a much deeper one from this search.
     *
     * @param hasBest whether the frame's best move is of this result; if not, any earlier move of the position is kept
     */
    void store(long key, StackFrame frame, boolean hasBest, int score, int depth, int bound) {
        int slot = slot(key);
        long old = slots[slot + 1];
        if (bound != EXACT && (old >>> AGE_SHIFT) == age && depth(old) > depth + REPLACEMENT_DEPTH_MARGIN) {
            return;
        }
        int tag = hasBest ? tag(frame.bestMove) : (slots[slot] ^ old) == key ? moveTag(old) : NO_MOVE;
        long entry = (long) age << AGE_SHIFT
                | (frame.wasPv ? PV_FLAG : 0)
                | (long) bound << BOUND_SHIFT
                | (long) Math.min(depth, Scores.MAX_PLY) << DEPTH_SHIFT
                | (long) tag << TAG_SHIFT
                | (long) (frame.rawEval - Scores.NONE) << EVAL_SHIFT
                | (char) Scores.adjustMateDistance(score, frame.ply);
        slots[slot] = key ^ entry;
        slots[slot + 1] = entry;
    }

    /** Hashes a move to 16 bits, to be matched against the legal moves. Never {@link #NO_MOVE}. */
    static int tag(long move) {
        return Math.max(1, (int) ((move * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - Character.SIZE)));
    }

    static int moveTag(long entry) {
        return (char) (entry >>> TAG_SHIFT);
    }

    /** Returns the position's uncorrected static eval, or {@link Scores#NONE}, as on a miss. */
    static int eval(long entry) {
        return (char) (entry >>> EVAL_SHIFT) + Scores.NONE;
    }

    static boolean wasPv(long entry) {
        return (entry & PV_FLAG) != 0;
    }

    /** Returns the entry's score in place of a static eval, where its bound makes it the better guess. */
    static int refine(int staticEval, long entry, int ply) {
        return isCutoff(entry, ply, staticEval) && !Scores.isMate((short) entry) ? (short) entry : staticEval;
    }

    static int score(long entry, int ply) {
        return Scores.adjustMateDistance((short) entry, -ply);
    }

    static int depth(long entry) {
        return (int) (entry >>> DEPTH_SHIFT) & 0xFF;
    }

    /** Returns whether the true score is at least the entry's. */
    static boolean isLowerBound(long entry) {
        return ((entry >>> BOUND_SHIFT) & LOWER) != 0;
    }

    /** Returns whether the entry's score is known to lie on the same side of a threshold as the true one. */
    static boolean isCutoff(long entry, int ply, int threshold) {
        return ((entry >>> BOUND_SHIFT) & (score(entry, ply) >= threshold ? LOWER : UPPER)) != 0;
    }

    /** Returns which bound a score is, given the window in which it was found. */
    static int bound(int score, int alpha, int beta) {
        return score >= beta ? LOWER : score > alpha ? EXACT : UPPER;
    }

    private int slot(long key) {
        return 2 * (int) (((key >>> 32) * (slots.length / 2)) >>> 32);
    }
}
