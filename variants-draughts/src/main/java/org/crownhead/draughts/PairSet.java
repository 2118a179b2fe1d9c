package org.crownhead.draughts;

import java.util.Arrays;
import org.crownhead.spi.Keys;

/**
 * A hash set of pairs of {@code long}s that is emptied in constant time and allocates only to grow past its greatest
 * size so far. The pairs lie side by side and an emptied set uses few slots again, so a small search stays in the
 * processor's cache even after a large one.
 */
final class PairSet {
    private static final int FEWEST_SLOTS = 1 << 10;
    private static final int SLOTS_PER_PAIR = 4;
    private static final int GROWTH = 4;
    private static final int HIGHEST_BASE = 1 << 30;

    // Odd numbers with no pattern: the top bits of a product by one depend on every bit of the other factor.
    private static final long SPREAD = Keys.mix(0) | 1;
    private static final long OTHER_SPREAD = Keys.mix(1) | 1;

    // A slot holds a pair's place plus the base. Raising the base therefore frees every slot.
    private int[] slots = new int[FEWEST_SLOTS];
    private int base = 1;
    private int slotsInUse = FEWEST_SLOTS;
    private long[] pairs = new long[2 * FEWEST_SLOTS / SLOTS_PER_PAIR];
    private int size;

    void clear() {
        if (size > 0) {
            freeSlots();
            slotsInUse = FEWEST_SLOTS;
            size = 0;
        }
    }

    /** Adds a pair, and returns whether it is new. */
    boolean add(long first, long second) {
        int slot = find(first, second);
        if (slots[slot] >= base) {
            return false;
        }
        slots[slot] = base + size;
        pairs[2 * size] = first;
        pairs[2 * size + 1] = second;
        if (++size * SLOTS_PER_PAIR == slotsInUse) {
            grow();
        }
        return true;
    }

    boolean contains(long first, long second) {
        return slots[find(first, second)] >= base;
    }

    /** Returns the slot that holds a pair, or the free one that would. */
    private int find(long first, long second) {
        int mask = slotsInUse - 1;
        int slot = (int) ((first * SPREAD + second * OTHER_SPREAD) >>> Long.numberOfLeadingZeros(mask));
        for (int place = slots[slot] - base; place >= 0; place = slots[slot] - base) {
            if (pairs[2 * place] == first && pairs[2 * place + 1] == second) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        freeSlots();
        slotsInUse *= GROWTH;
        if (slotsInUse > slots.length) {
            slots = new int[slotsInUse];
            pairs = Arrays.copyOf(pairs, 2 * slotsInUse / SLOTS_PER_PAIR);
        }
        for (int place = 0; place < size; place++) {
            slots[find(pairs[2 * place], pairs[2 * place + 1])] = base + place;
        }
    }

    private void freeSlots() {
        base += size;
        if (base > HIGHEST_BASE) {
            Arrays.fill(slots, 0);
            base = 1;
        }
    }
}
