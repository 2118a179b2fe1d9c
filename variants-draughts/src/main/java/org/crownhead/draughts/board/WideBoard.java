package org.crownhead.draughts.board;

import org.crownhead.draughts.rules.DraughtsRuleSet;

/** A board whose squares take several words. Bit n of an enemy set is their nth piece from the lowest square up. */
public final class WideBoard extends DraughtsBoard {
    WideBoard(Geometry geometry, DraughtsRuleSet rules, DraughtsSetup setup) {
        super(geometry, rules, setup);
    }

    private WideBoard(WideBoard original) {
        super(original);
    }

    @Override
    public void make(long move) {
        int now = top;
        int next = now + frameSize;
        if (next + frameSize > frames.length) {
            grow();
        }
        long[] stack = frames;
        // Most boards have two words, and so never enter the loop.
        advance(stack, now, next, 0, move);
        advance(stack, now, next, 1, move);
        for (int word = 2; word * SLOT < frameSize; word++) {
            advance(stack, now, next, word, move);
        }
        stack[next + RECORD] = PlyRecord.after(stack[now + RECORD], move);
        if (DraughtsMove.has(move, DraughtsMove.CAPTURE)) {
            remove(victims(move), next);
        }
        if (DraughtsMove.has(move, DraughtsMove.KING)) {
            stack[next + SLOT * SquareBits.wordOf(DraughtsMove.from(move)) + KINGS] &= ~DraughtsMove.origin(move);
            stack[next + SLOT * SquareBits.wordOf(DraughtsMove.to(move)) + KINGS] |= DraughtsMove.destination(move);
        }
        top = next;
    }

    @Override
    public void unmake() {
        top -= frameSize;
    }

    @Override
    public long key() {
        long key = streaks(0);
        for (int word = 0; word < words(); word++) {
            key = key(word, key);
        }
        return key ^ keyOfTurn();
    }

    @Override
    public int countOurs() {
        return count(sideToMove(), 0);
    }

    @Override
    public int countTheirs() {
        return count(sideToMove().opponent(), 0);
    }

    @Override
    public int countVictims(long capture) {
        return Long.bitCount(victims(capture));
    }

    @Override
    public WideBoard copy() {
        return new WideBoard(this);
    }

    @Override
    public long enemyOn(int square) {
        int word = SquareBits.wordOf(square);
        int below = Long.bitCount(them(word) & ((1L << square) - 1));
        while (word > 0) {
            below += Long.bitCount(them(--word));
        }
        return 1L << below;
    }

    @Override
    public long enemyKings() {
        long enemyKings = 0;
        for (int word = 0; word < words(); word++) {
            for (long rest = them(word) & kings(word); rest != 0; rest &= rest - 1) {
                enemyKings |= enemyOn(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
            }
        }
        return enemyKings;
    }

    @Override
    public long victims(long move) {
        return move >>> DraughtsMove.VICTIMS;
    }

    @Override
    public long withVictims(long capture, long victims) {
        return capture | victims << DraughtsMove.VICTIMS;
    }

    /** Fills a slot of the next frame, with the sides swapped and the piece moved. */
    private static void advance(long[] stack, int now, int next, int word, long move) {
        long ends = bitIn(word, DraughtsMove.from(move)) ^ bitIn(word, DraughtsMove.to(move));
        stack[next + word * SLOT + US] = stack[now + word * SLOT + THEM];
        stack[next + word * SLOT + THEM] = stack[now + word * SLOT + US] ^ ends;
        stack[next + word * SLOT + KINGS] = stack[now + word * SLOT + KINGS];
    }

    /** Returns a square's bit if it is in a word, without a branch that could not be predicted. */
    private static long bitIn(int word, int square) {
        return (long) (((SquareBits.wordOf(square) ^ word) - 1) >>> (Integer.SIZE - 1)) << square;
    }

    /** Takes an enemy set off the next frame, in which its pieces are ours. */
    private void remove(long victims, int frame) {
        long rest = victims;
        for (int slot = frame; rest != 0; slot += SLOT) {
            long pieces = frames[slot + US];
            int count = Long.bitCount(pieces);
            for (long here = rest & ((1L << count) - 1); here != 0; here &= here - 1) {
                long victim = nthLowestBit(pieces, Long.numberOfTrailingZeros(here));
                frames[slot + US] ^= victim;
                frames[slot + KINGS] &= ~victim;
            }
            rest >>>= count;
        }
    }

    private static long nthLowestBit(long bits, int n) {
        long rest = bits;
        for (int i = 0; i < n; i++) {
            rest &= rest - 1;
        }
        return Long.lowestOneBit(rest);
    }
}
