package org.crownhead.draughts.board;

import java.util.Arrays;
import org.crownhead.draughts.rules.Direction;
import org.crownhead.spi.Keys;

/**
 * The states of a king's capture that have equally many victims, on a board of one word. A state is a set of victims
 * with a bitboard for each direction, in a numbered slot. The slots first hold the squares on which the king can have
 * landed, and then the pieces that it can jump next. Between searches they are all empty.
 */
public final class CaptureLayer {
    private static final int DIRECTION_BITS = Integer.numberOfTrailingZeros(Direction.COUNT);
    private static final int WORD_BITS = Integer.numberOfTrailingZeros(Long.SIZE);
    private static final int MIN_HASH_BITS = 9;
    private static final int SPARE_HASH_BITS = 3;
    private static final long MULTIPLIER = Keys.mix(0) | 1;

    private long[] victims = {};
    private long[] ends = {};
    private long[] slots = {};
    private int size;
    // The last state with each hash of its victims. It is never cleared, as an entry is checked against its state. A
    // collision can only split a state in two, whose successors merge again.
    private int[] stateByHash = {};
    private int hashShift;

    public static int slot(int state, int direction) {
        return state * Direction.COUNT + direction;
    }

    public static int stateOf(int slot) {
        return slot >>> DIRECTION_BITS;
    }

    public static int directionOf(int slot) {
        return slot & (Direction.COUNT - 1);
    }

    /** Forgets the states, and prepares for about so many. */
    public void clear(int expected) {
        int bits = Math.max(MIN_HASH_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(expected) + SPARE_HASH_BITS);
        if (stateByHash.length < 1 << bits) {
            stateByHash = new int[1 << bits];
        }
        hashShift = Long.SIZE - bits;
        size = 0;
    }

    /** Makes room for more states. */
    public void reserve(int more) {
        if (size + more >= victims.length) {
            victims = Arrays.copyOf(victims, 2 * (size + more));
            ends = new long[victims.length];
            slots = Arrays.copyOf(slots, victims.length * Direction.COUNT);
        }
    }

    /** Adds squares on which the king lands in a direction, having taken some victims. Room must have been reserved. */
    public void addLandings(long taken, int direction, long landings) {
        int fresh = size;
        int hash = (int) ((taken * MULTIPLIER) >>> hashShift);
        int known = Math.min(stateByHash[hash], fresh);
        // Arithmetic rather than a branch, since whether a state is new cannot be predicted.
        int state = fresh + (known - fresh) * isEmpty(victims[known] ^ taken);
        victims[state] = taken;
        stateByHash[hash] = state;
        size = Math.max(fresh, state + 1);
        slots[slot(state, direction)] |= landings;
    }

    public int size() {
        return size;
    }

    public long victims(int state) {
        return victims[state];
    }

    /** Returns the slots of all states, until the next {@link #reserve}. */
    public long[] slots() {
        return slots;
    }

    /** Returns a state's landings in all directions, which are kept when its slots are given to targets. */
    public long ends(int state) {
        return ends[state];
    }

    public void setEnds(int state, long squares) {
        ends[state] = squares;
    }

    /** Returns 1 for an empty set, and otherwise 0. */
    public static int isEmpty(long squares) {
        return Long.numberOfLeadingZeros(squares) >>> WORD_BITS;
    }
}
