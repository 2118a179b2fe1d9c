package org.crownhead.engine.search;

import static org.crownhead.engine.eval.Features.OUTLINE_BITS;
import static org.crownhead.engine.eval.Features.OUTLINE_PARTS;

import java.util.Arrays;
import org.crownhead.spi.Side;

/** Learns by how much the evaluation misjudges the positions that share a part of their outline. */
final class Corrections {
    private static final int LIMIT = 1024;
    /** What the tables hold for each point of a score. */
    private static final int GRAIN = 10;

    private final short[] errors = new short[(2 * OUTLINE_PARTS) << OUTLINE_BITS];
    private boolean hasLearned;

    void clear() {
        Arrays.fill(errors, (short) 0);
        hasLearned = false;
    }

    /** Returns what to add to the estimate for the side to move. */
    int of(long outline, Side mover) {
        int sum = 0;
        for (int part = 0; hasLearned && part < OUTLINE_PARTS; part++) {
            sum += errors[index(outline, mover, part)];
        }
        return sum / GRAIN;
    }

    /** Learns that a search of some depth found a score above the corrected estimate, or below it. */
    void learn(long outline, Side mover, int excess, int depth) {
        hasLearned = true;
        int bonus = Math.max(-LIMIT / 4, Math.min(LIMIT / 4, excess * depth / 8));
        for (int part = 0; part < OUTLINE_PARTS; part++) {
            Lessons.nudge(errors, index(outline, mover, part), bonus, LIMIT);
        }
    }

    private static int index(long outline, Side mover, int part) {
        int hash = (int) (outline >>> (part * OUTLINE_BITS)) & ((1 << OUTLINE_BITS) - 1);
        return ((part << OUTLINE_BITS) + hash) * 2 + mover.ordinal();
    }
}
