package org.crownhead.draughts;

import org.crownhead.spi.Keys;

/** A hash set of pairs of {@code long}s that is emptied in constant time and allocates only to grow. */
final class PairSet {
    // A slot holds the generation in which it was filled, and then the pair. A slot of an earlier generation is free.
    private static final int SLOT = 3;

    private long[] slots = new long[64 * SLOT];
    private int capacity = 64;
    private long generation = 1;
    private int size;

    void clear() {
        generation++;
        size = 0;
    }

    /** Adds a pair, and returns whether it is new. */
    boolean add(long first, long second) {
        int at = find(first, second);
        if (slots[at] == generation) {
            return false;
        }
        slots[at] = generation;
        slots[at + 1] = first;
        slots[at + 2] = second;
        if (++size > capacity / 2) {
            grow();
        }
        return true;
    }

    boolean contains(long first, long second) {
        return slots[find(first, second)] == generation;
    }

    private int find(long first, long second) {
        for (int slot = (int) Keys.of(first, second); ; slot++) {
            int at = (slot & (capacity - 1)) * SLOT;
            if (slots[at] != generation || (slots[at + 1] == first && slots[at + 2] == second)) {
                return at;
            }
        }
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        capacity *= 2;
        for (int at = 0; at < old.length; at += SLOT) {
            if (old[at] == generation) {
                System.arraycopy(old, at, slots, find(old[at + 1], old[at + 2]), SLOT);
            }
        }
    }
}
