package org.crownhead.tuning;

import java.time.Duration;

/** How long a tuning lasts, over all its runs. */
public sealed interface TuningLength {
    /** Returns the share that has passed after so many pairs of games and so much time: 1 or more at the end. */
    double progress(int pairs, Duration elapsed);

    /** Returns how many pairs the whole tuning is expected to have. */
    double expectedPairs(int pairs, Duration elapsed);

    /** A number of pairs of games. */
    record Pairs(int count) implements TuningLength {
        @Override
        public double progress(int pairs, Duration elapsed) {
            return (double) pairs / count;
        }

        @Override
        public double expectedPairs(int pairs, Duration elapsed) {
            return count;
        }
    }

    /** A time, after which no pair is begun. */
    record Time(Duration time) implements TuningLength {
        @Override
        public double progress(int pairs, Duration elapsed) {
            return (double) elapsed.toNanos() / time.toNanos();
        }

        @Override
        public double expectedPairs(int pairs, Duration elapsed) {
            return pairs == 0 ? 0 : pairs / progress(pairs, elapsed);
        }
    }
}
