package org.crownhead.draughts.board;

import org.crownhead.draughts.rules.DraughtsRuleSet;

/**
 * A board whose squares fit one word. An enemy set is a plain bitboard.
 *
 * <p>That would not fit in a move beside the rest. So there the lowest victim is given by its square, which is all that
 * most captures need, and the others by one bit for each enemy piece above it.
 */
public final class NarrowBoard extends DraughtsBoard {
    private static final int FIRST_VICTIM = DraughtsMove.VICTIMS;
    private static final int OTHER_VICTIMS = FIRST_VICTIM + 6;

    NarrowBoard(Geometry geometry, DraughtsRuleSet rules, DraughtsSetup setup) {
        super(geometry, rules, setup);
    }

    private NarrowBoard(NarrowBoard original) {
        super(original);
    }

    /** Completes a {@link DraughtsMove#capture} with the square of its only victim. */
    public static long withVictim(long capture, int victim) {
        return capture | (long) victim << FIRST_VICTIM;
    }

    @Override
    public void make(long move) {
        int now = top;
        if (now + 2 * SLOT > frames.length) {
            grow();
        }
        long[] stack = frames;
        long us = stack[now + US];
        stack[now + SLOT + RECORD] = PlyRecord.after(stack[now + RECORD], move);
        long them = stack[now + THEM];
        long kings = stack[now + KINGS];
        long from = DraughtsMove.origin(move);
        long to = DraughtsMove.destination(move);
        if (DraughtsMove.has(move, DraughtsMove.CAPTURE | DraughtsMove.KING)) {
            long victims = victims(move, them);
            them ^= victims;
            kings = (kings & ~(from | victims)) | (DraughtsMove.has(move, DraughtsMove.KING) ? to : 0);
        }
        stack[now + SLOT + US] = them;
        stack[now + SLOT + THEM] = us ^ from ^ to;
        stack[now + SLOT + KINGS] = kings;
        top = now + SLOT;
    }

    @Override
    public void unmake() {
        top -= SLOT;
    }

    @Override
    public long key() {
        return key(0, streaks(0)) ^ keyOfTurn();
    }

    @Override
    public int countOurs() {
        return Long.bitCount(us(0));
    }

    @Override
    public int countTheirs() {
        return Long.bitCount(them(0));
    }

    @Override
    public int countVictims(long capture) {
        return 1 + Long.bitCount(capture >>> OTHER_VICTIMS);
    }

    @Override
    public NarrowBoard copy() {
        return new NarrowBoard(this);
    }

    @Override
    public long enemyOn(int square) {
        return 1L << square;
    }

    @Override
    public long enemyKings() {
        return them(0) & kings(0);
    }

    @Override
    public long victims(long move) {
        return victims(move, them(0));
    }

    @Override
    public long withVictims(long capture, long victims) {
        int first = Long.numberOfTrailingZeros(victims);
        long above = them(0) & (-2L << first);
        long others = 0;
        for (long rest = victims & (victims - 1); rest != 0; rest &= rest - 1) {
            others |= 1L << Long.bitCount(above & (Long.lowestOneBit(rest) - 1));
        }
        return withVictim(capture, first) | others << OTHER_VICTIMS;
    }

    private static long victims(long move, long enemies) {
        long victims = (move >>> DraughtsMove.CAPTURE_BIT & 1) << (move >>> FIRST_VICTIM);
        long above = enemies & (-2 * victims);
        for (long others = move >>> OTHER_VICTIMS; others != 0; others >>>= 1) {
            victims |= (above & -above) * (others & 1);
            above &= above - 1;
        }
        return victims;
    }
}
