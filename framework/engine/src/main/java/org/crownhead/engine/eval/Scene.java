package org.crownhead.engine.eval;

import static org.crownhead.engine.eval.Network.WORDS;

/**
 * The features of one position, each with the sums of what it sees. They lie side by side, White's before the middle
 * slot and Black's from it on, so that one loop weighs them all. The four words of a slot are written out, the last
 * first: the JIT then checks the bounds once.
 */
final class Scene {
    private final Network network;
    private final Sight sight;
    private final long[] rows;
    private final int[] features;
    private final long[] sums;
    private int first;
    private int end;
    private int tableScore;

    Scene(Network network) {
        this.network = network;
        this.sight = network.sight;
        this.rows = network.rows;
        this.features = new int[2 * sight.features().mostAtOnce()];
        this.sums = new long[features.length * WORDS];
        this.first = features.length / 2;
        this.end = first;
    }

    void copy(Scene other) {
        first = other.first;
        end = other.end;
        tableScore = other.tableScore;
        System.arraycopy(other.features, first, features, first, end - first);
        System.arraycopy(other.sums, first * WORDS, sums, first * WORDS, (end - first) * WORDS);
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
     * @param lanes has room for the sums, two to an {@code int}
     */
    int score(int mover, int[] lanes) {
        for (int word = first * WORDS; word < end * WORDS; word++) {
            lanes[2 * word] = (int) sums[word];
            lanes[2 * word + 1] = (int) (sums[word] >> Integer.SIZE);
        }
        long hidden = Lanes.activate(
                lanes, network.evenOutput[mover], network.oddOutput[mover], 2 * WORDS * first, 2 * WORDS * end);
        return (int) (hidden * Evaluation.SCALE / (Network.OUTPUT_ONE << Network.ONE_BITS))
                + (mover == 0 ? tableScore : -tableScore)
                + network.tempo;
    }

    /** Fills a feature's slot from the outermost one of its side. */
    private void drop(int feature) {
        int inwards = 1 - 2 * network.owners[feature];
        int outermost = inwards > 0 ? first++ : --end;
        int slot = outermost;
        while (features[slot] != feature) {
            slot += inwards;
        }
        features[slot] = features[outermost];
        System.arraycopy(sums, outermost * WORDS, sums, slot * WORDS, WORDS);
        tableScore -= network.table[feature];
    }

    private void replace(int removed, int added) {
        for (int slot = first; slot < end; slot++) {
            int anchor = sight.anchor(features[slot]);
            if (anchor != Sight.BLIND) {
                int plus = sight.rowFrom(anchor, added) * WORDS;
                int minus = sight.rowFrom(anchor, removed) * WORDS;
                long d = rows[plus + 3] - rows[minus + 3];
                long a = rows[plus] - rows[minus];
                long b = rows[plus + 1] - rows[minus + 1];
                long c = rows[plus + 2] - rows[minus + 2];
                add(slot, a, b, c, d);
            }
        }
    }

    /** Brings a feature into the sight of the others, or with a sign of -1 takes it out. */
    private void shift(int feature, int sign) {
        for (int slot = first; slot < end; slot++) {
            int anchor = sight.anchor(features[slot]);
            if (anchor != Sight.BLIND) {
                int row = sight.rowFrom(anchor, feature) * WORDS;
                long d = sign * rows[row + 3];
                add(slot, sign * rows[row], sign * rows[row + 1], sign * rows[row + 2], d);
            }
        }
    }

    private void add(int slot, long a, long b, long c, long d) {
        sums[slot * WORDS + 3] += d;
        sums[slot * WORDS] += a;
        sums[slot * WORDS + 1] += b;
        sums[slot * WORDS + 2] += c;
    }

    /** Adds a feature, with the sums of all that it sees. */
    private void place(int feature) {
        int anchor = sight.anchor(feature);
        long a = 0;
        long b = 0;
        long c = 0;
        long d = 0;
        if (anchor != Sight.BLIND) {
            int corner = sight.cornerRow(feature) * WORDS;
            d = rows[corner + 3];
            a = rows[corner];
            b = rows[corner + 1];
            c = rows[corner + 2];
            for (int other = first; other < end; other++) {
                int row = sight.rowFrom(anchor, features[other]) * WORDS;
                d += rows[row + 3];
                a += rows[row];
                b += rows[row + 1];
                c += rows[row + 2];
            }
        }
        int slot = network.owners[feature] == 0 ? --first : end++;
        sums[slot * WORDS + 3] = d;
        sums[slot * WORDS] = a;
        sums[slot * WORDS + 1] = b;
        sums[slot * WORDS + 2] = c;
        features[slot] = feature;
        tableScore += network.table[feature];
    }
}
