package org.crownhead.kernel;

/** The loops of an evaluation, for one width. Hidden units lie in a row for each slot, packed as {@link PairWeights} are. */
public interface InferenceKernel {
    /** The fractional bits of a hidden unit, which leave 16 bits a range of ±32. */
    int ONE_BITS = 10;

    /** Copies the first {@code count} slots, each less its pair with one feature and plus its pair with another. */
    void update(PairWeights weights, int[] anchors, int count, int removed, int added, long[] from, long[] to);

    /** Sets a slot to the sum of an anchor's pairs with the first {@code count} features. */
    void refresh(PairWeights weights, int anchor, int[] features, int count, long[] units, int slot);

    /**
     * Returns the sum, over a range of slots, of each unit's squared ReLU times its output weight.
     *
     * @param output the weights of the even units, and then those of the odd ones
     */
    int activate(long[] units, int first, int end, int[] output);
}
