package org.crownhead.spi;

/** Makes the well-mixed numbers from which {@link Board#key} is built, the same in every run. */
public final class Keys {
    private Keys() {}

    /** Scrambles a number by SplitMix64's function: distinct inputs give distinct outputs that look unrelated. */
    public static long mix(long value) {
        long z = value + 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** Returns a key for an ordered pair, such as a piece and its square. */
    public static long of(long first, long second) {
        return mix(mix(first) + second);
    }
}
