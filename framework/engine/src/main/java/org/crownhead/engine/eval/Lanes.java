package org.crownhead.engine.eval;

/**
 * The network's inner loops. The JIT vectorises a loop only if it runs over whole arrays by one index, so rows are
 * arrays of their own, and JDK 17 does not vectorise {@code min} and {@code max} here, so the sign bit does the clipping.
 */
final class Lanes {
    private Lanes() {}

    /** Sets {@code to} to {@code from + plus - minus}. */
    static void exchange(int[] to, int[] from, int[] plus, int[] minus) {
        for (int i = 0; i < to.length; i++) {
            to[i] = from[i] + plus[i] - minus[i];
        }
    }

    /** Clips each sum to between 0 and {@link Network#ONE}, squares it, and adds them up by their weights. */
    static int activate(int[] sums, int[] weights) {
        int total = 0;
        for (int i = 0; i < sums.length; i++) {
            int excess = (sums[i] & ~(sums[i] >> 31)) - Network.ONE;
            int clipped = Network.ONE + (excess & (excess >> 31));
            total += ((clipped * clipped) >> 8) * weights[i];
        }
        return total;
    }
}
