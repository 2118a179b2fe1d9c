package org.crownhead.engine.eval;

import static org.crownhead.engine.eval.Network.WORDS;

/** The features of one position, each with the sums of what it sees. */
final class Scene {
    private final Network network;
    private final Sight sight;
    private final long[] rows;
    private final int[] features;
    private final long[] sums;
    private int size;
    private int tableScore;

    Scene(Network network) {
        this.network = network;
        this.sight = network.sight;
        this.rows = network.rows;
        this.features = new int[sight.features().mostAtOnce()];
        this.sums = new long[features.length * WORDS];
    }

    void copy(Scene other) {
        size = other.size;
        tableScore = other.tableScore;
        System.arraycopy(other.features, 0, features, 0, size);
        System.arraycopy(other.sums, 0, sums, 0, size * WORDS);
    }

    /** Takes one feature away and adds another in a single pass over the rest. Either may be {@link Features#NONE}. */
    void exchange(int removed, int added) {
        if (removed != Features.NONE) {
            drop(removed);
        }
        if (added == Features.NONE) {
            shift(removed, -1);
            return;
        }
        if (removed == Features.NONE) {
            shift(added, 1);
        } else {
            replace(removed, added);
        }
        place(added);
    }

    /**
     * Returns the score for a side that has the move.
     *
     * @param lanes has room for the mover's sums before its middle, and for the waiter's after it
     */
    int score(int mover, int[] lanes) {
        int first = lanes.length / 2;
        int end = first;
        for (int slot = 0; slot < size; slot++) {
            // Whose piece comes next cannot be predicted, so it is worked into the index and not branched on.
            int waits = -(network.owners[features[slot]] ^ mover);
            first -= (2 * WORDS) & ~waits;
            int at = (first & ~waits) | (end & waits);
            end += (2 * WORDS) & waits;
            for (int word = 0; word < WORDS; word++) {
                long four = sums[slot * WORDS + word];
                lanes[at + 2 * word] = (int) four;
                lanes[at + 2 * word + 1] = (int) (four >> Integer.SIZE);
            }
        }
        long hidden = Lanes.activate(lanes, network.evenOutput, network.oddOutput, first, end);
        return (int) (hidden * Evaluation.SCALE / (Network.OUTPUT_ONE << Network.ONE_BITS))
                + (mover == 0 ? tableScore : -tableScore)
                + network.tempo;
    }

    private void drop(int feature) {
        int slot = --size;
        while (features[slot] != feature) {
            slot--;
        }
        features[slot] = features[size];
        for (int word = 0; word < WORDS; word++) {
            sums[slot * WORDS + word] = sums[size * WORDS + word];
        }
        tableScore -= network.table[feature];
    }

    private void replace(int removed, int added) {
        for (int slot = 0; slot < size; slot++) {
            int anchor = sight.anchor(features[slot]);
            if (anchor != Sight.BLIND) {
                int plus = sight.rowFrom(anchor, added) * WORDS;
                int minus = sight.rowFrom(anchor, removed) * WORDS;
                for (int word = 0; word < WORDS; word++) {
                    sums[slot * WORDS + word] += rows[plus + word] - rows[minus + word];
                }
            }
        }
    }

    /** Brings a feature into the sight of the others, or with a sign of -1 takes it out. */
    private void shift(int feature, int sign) {
        for (int slot = 0; slot < size; slot++) {
            int anchor = sight.anchor(features[slot]);
            if (anchor != Sight.BLIND) {
                int row = sight.rowFrom(anchor, feature) * WORDS;
                for (int word = 0; word < WORDS; word++) {
                    sums[slot * WORDS + word] += sign * rows[row + word];
                }
            }
        }
    }

    /** Adds a feature, with the sums of all that it sees; its four words are written out, to stay in registers. */
    private void place(int feature) {
        int anchor = sight.anchor(feature);
        long first = 0;
        long second = 0;
        long third = 0;
        long fourth = 0;
        if (anchor != Sight.BLIND) {
            for (int slot = -1; slot < size; slot++) {
                int row = (slot < 0 ? sight.cornerRow(feature) : sight.rowFrom(anchor, features[slot])) * WORDS;
                fourth += rows[row + 3];
                first += rows[row];
                second += rows[row + 1];
                third += rows[row + 2];
            }
        }
        sums[size * WORDS] = first;
        sums[size * WORDS + 1] = second;
        sums[size * WORDS + 2] = third;
        sums[size * WORDS + 3] = fourth;
        features[size++] = feature;
        tableScore += network.table[feature];
    }
}
