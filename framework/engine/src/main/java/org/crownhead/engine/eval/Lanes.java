package org.crownhead.engine.eval;

/**
 * The network's one loop of multiplications. The JIT vectorises it because it runs over arrays of {@code int} by one
 * index; JDK 17 does not vectorise {@code max} here, so the sign bit does the clipping.
 */
final class Lanes {
    private Lanes() {}

    /** Squares the sums that are above 0, which come two to an {@code int}, and adds them up by their weights. */
    static int activate(int[] pairs, int[] evenWeights, int[] oddWeights, int first, int end) {
        int total = 0;
        for (int i = first; i < end; i++) {
            int even = pairs[i] & 0xFFFF & ~((pairs[i] << 16) >> 31);
            int odd = (pairs[i] >> 16) & ~(pairs[i] >> 31);
            total += ((even * even) >> Network.ONE_BITS) * evenWeights[i]
                    + ((odd * odd) >> Network.ONE_BITS) * oddWeights[i];
        }
        return total;
    }
}
