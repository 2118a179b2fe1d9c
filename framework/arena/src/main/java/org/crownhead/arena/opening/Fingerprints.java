package org.crownhead.arena.opening;

/**
 * A set of positions in a few bytes each. It keeps half of each key, so it may take a new position for a known one, but
 * never the reverse.
 */
final class Fingerprints {
    private static final int FREE = 0;

    private int[] slots = new int[64];
    private int size;

    int size() {
        return size;
    }

    boolean contains(long key) {
        return slots[slotOf(fingerprint(key))] != FREE;
    }

    /** Adds a key that the set does not contain. */
    void add(long key) {
        if (++size > slots.length / 4 * 3) {
            int[] old = slots;
            slots = new int[2 * old.length];
            for (int fingerprint : old) {
                slots[slotOf(fingerprint)] = fingerprint;
            }
        }
        slots[slotOf(fingerprint(key))] = fingerprint(key);
    }

    private int slotOf(int fingerprint) {
        int mask = slots.length - 1;
        int slot = fingerprint & mask;
        while (slots[slot] != FREE && slots[slot] != fingerprint) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static int fingerprint(long key) {
        return Long.hashCode(key) | Integer.MIN_VALUE;
    }
}
