package org.crownhead.engine.search;

import static org.crownhead.engine.eval.Features.CORRECTION_KEY_BITS;
import static org.crownhead.engine.eval.Features.CORRECTION_KEY_COUNT;

import java.util.Arrays;
import org.crownhead.spi.Side;

/** Correction history: the static eval's running error, indexed by keys of subsets of the pieces. */
final class CorrectionHistory {
    private static final int LIMIT = 1024;
    /** Table units per unit of score. */
    private static final int GRAIN = 10;

    private final short[] errors = new short[(2 * CORRECTION_KEY_COUNT) << CORRECTION_KEY_BITS];

    void clear() {
        Arrays.fill(errors, (short) 0);
    }

    /** Returns what to add to the static eval for the side to move. */
    int of(long correctionKeys, Side mover) {
        int sum = 0;
        for (int part = 0; part < CORRECTION_KEY_COUNT; part++) {
            sum += errors[index(correctionKeys, mover, part)];
        }
        return sum / GRAIN;
    }

    /** Records by how much a search's score exceeded the corrected static eval. */
    void update(long correctionKeys, Side mover, int error, int depth) {
        int bonus = Math.max(-LIMIT / 4, Math.min(LIMIT / 4, error * depth / 8));
        for (int part = 0; part < CORRECTION_KEY_COUNT; part++) {
            SearchHistory.applyGravity(errors, index(correctionKeys, mover, part), bonus, LIMIT);
        }
    }

    private static int index(long correctionKeys, Side mover, int part) {
        int hash = (int) (correctionKeys >>> (part * CORRECTION_KEY_BITS)) & ((1 << CORRECTION_KEY_BITS) - 1);
        return ((part << CORRECTION_KEY_BITS) + hash) * 2 + mover.ordinal();
    }
}
