package org.crownhead.kernel;

/**
 * The quantized hidden layer: a row of weights for each pair of an anchor and a feature, four 16-bit units to a word.
 * Words are added whole, so a negative unit borrows from the next, which is then low by its last bit.
 */
public final class PairWeights {
    /** An anchor's code holds one of this many perspectives in its low bits. */
    public static final int PERSPECTIVES = 4;

    public static final int UNITS_PER_WORD = Long.SIZE / Short.SIZE;

    final long[] words;
    private final int[] offsets;

    /**
     * Wraps the arrays without copying them.
     *
     * @param offsets for each feature and perspective, what to add to an anchor's code to reach the row of their pair
     */
    public PairWeights(long[] words, int[] offsets) {
        this.words = words;
        this.offsets = offsets;
    }

    /** Returns the index of a pair's first word. */
    int row(int anchor, int feature) {
        return anchor + offsets[feature * PERSPECTIVES + (anchor & (PERSPECTIVES - 1))];
    }
}
