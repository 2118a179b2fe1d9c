package org.crownhead.kernel;

/** Evaluates in plain Java. Four words are unrolled, the last first, so that the JIT checks the bounds once. */
final class ScalarInference implements InferenceKernel {
    private static final int UNROLLED = 4;

    private final int words;

    ScalarInference(int width) {
        words = width / PairWeights.UNITS_PER_WORD;
    }

    @Override
    public void update(PairWeights weights, int[] anchors, int count, int removed, int added, long[] from, long[] to) {
        long[] table = weights.words;
        for (int word = 0; word < words; word += UNROLLED) {
            for (int slot = 0; slot < count; slot++) {
                int plus = weights.row(anchors[slot], added) + word;
                int minus = weights.row(anchors[slot], removed) + word;
                int at = slot * words + word;
                to[at + 3] = from[at + 3] + table[plus + 3] - table[minus + 3];
                to[at] = from[at] + table[plus] - table[minus];
                to[at + 1] = from[at + 1] + table[plus + 1] - table[minus + 1];
                to[at + 2] = from[at + 2] + table[plus + 2] - table[minus + 2];
            }
        }
    }

    @Override
    public void refresh(PairWeights weights, int anchor, int[] features, int count, long[] units, int slot) {
        long[] table = weights.words;
        for (int word = 0; word < words; word += UNROLLED) {
            long a = 0;
            long b = 0;
            long c = 0;
            long d = 0;
            for (int i = 0; i < count; i++) {
                int row = weights.row(anchor, features[i]) + word;
                d += table[row + 3];
                a += table[row];
                b += table[row + 1];
                c += table[row + 2];
            }
            int at = slot * words + word;
            units[at + 3] = d;
            units[at] = a;
            units[at + 1] = b;
            units[at + 2] = c;
        }
    }

    @Override
    public int activate(long[] units, int first, int end, int[] output) {
        int total = 0;
        for (int word = 0; word < words; word++) {
            int a = 0;
            int b = 0;
            int c = 0;
            int d = 0;
            for (int slot = first; slot < end; slot++) {
                long four = units[slot * words + word];
                a += squaredRelu((short) four);
                b += squaredRelu((short) (four >> Short.SIZE));
                c += squaredRelu((short) (four >> (2 * Short.SIZE)));
                d += squaredRelu((short) (four >> (3 * Short.SIZE)));
            }
            int even = 2 * word;
            int odd = 2 * words + even;
            total += a * output[even] + b * output[odd] + c * output[even + 1] + d * output[odd + 1];
        }
        return total;
    }

    /** The sign bit does the clipping, since a branch here cannot be predicted. */
    private static int squaredRelu(int unit) {
        return (unit * (unit & ~(unit >> 31))) >> ONE_BITS;
    }
}
