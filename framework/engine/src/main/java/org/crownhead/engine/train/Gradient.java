package org.crownhead.engine.train;

import static org.crownhead.engine.eval.Weights.LANES;

import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Sight;
import org.crownhead.engine.eval.Weights;
import org.crownhead.spi.Side;

/** Sums, on one thread, how the cross-entropy of samples changes with each weight. */
final class Gradient {
    final Weights slopes;

    private final Sight sight;
    private final Features features;
    /** For each feature of the last sample, its sums, clipped at 0. */
    private final float[] sums;
    /** For each of those, where the rows begin that went into its sums. */
    private final int[][] sources;

    Gradient(Sight sight) {
        this.sight = sight;
        this.features = sight.features();
        this.slopes = new Weights(sight);
        this.sums = new float[features.mostAtOnce() * LANES];
        this.sources = new int[features.mostAtOnce()][features.mostAtOnce()];
    }

    void add(Sample sample, Weights weights) {
        float error = predict(sample, weights) - sample.points;
        slopes.output()[Weights.TEMPO] += error;
        for (int slot = 0; slot < sample.features.length; slot++) {
            int feature = sample.features[slot];
            slopes.table()[features.asOwnerSees(feature)] += error * signForMover(sample, feature);
            if (sight.looks(feature)) {
                int output = firstOutput(sample, feature);
                for (int lane = 0; lane < LANES; lane++) {
                    float sum = sums[slot * LANES + lane];
                    slopes.output()[output + lane] += error * sum * sum;
                    sums[slot * LANES + lane] = 2 * error * sum * weights.output()[output + lane];
                }
                for (int lane = 0; lane < LANES; lane += 8) {
                    scatter(slopes.rows(), sources[slot], sample.features.length, lane, slot * LANES + lane);
                }
            }
        }
    }

    /** Returns the points that the weights expect for the sample's mover. */
    float predict(Sample sample, Weights weights) {
        float odds = weights.output()[Weights.TEMPO];
        for (int slot = 0; slot < sample.features.length; slot++) {
            int feature = sample.features[slot];
            odds += weights.table()[features.asOwnerSees(feature)] * signForMover(sample, feature);
            if (sight.looks(feature)) {
                odds += look(sample, slot, weights);
            }
        }
        return (float) (1 / (1 + Math.exp(-odds)));
    }

    /** Fills one piece's sums, and returns what they add to the log-odds. */
    private float look(Sample sample, int slot, Weights weights) {
        int looker = sample.features[slot];
        int[] rows = sources[slot];
        for (int other = 0; other < sample.features.length; other++) {
            rows[other] = sight.row(looker, sample.features[other]) * LANES;
        }
        rows[slot] = sight.cornerRow(looker) * LANES;
        for (int lane = 0; lane < LANES; lane += 8) {
            gather(weights.rows(), rows, sample.features.length, lane, slot * LANES + lane);
        }
        int output = firstOutput(sample, looker);
        float odds = 0;
        for (int lane = 0; lane < LANES; lane++) {
            float sum = sums[slot * LANES + lane];
            sum = (sum + Math.abs(sum)) / 2;
            sums[slot * LANES + lane] = sum;
            odds += sum * sum * weights.output()[output + lane];
        }
        return odds;
    }

    /** Sums eight lanes of some rows. Written out, so that the sums stay in registers. */
    private void gather(float[] numbers, int[] rows, int count, int lane, int to) {
        float a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
        for (int i = 0; i < count; i++) {
            int at = rows[i] + lane;
            h += numbers[at + 7];
            a += numbers[at];
            b += numbers[at + 1];
            c += numbers[at + 2];
            d += numbers[at + 3];
            e += numbers[at + 4];
            f += numbers[at + 5];
            g += numbers[at + 6];
        }
        sums[to] = a;
        sums[to + 1] = b;
        sums[to + 2] = c;
        sums[to + 3] = d;
        sums[to + 4] = e;
        sums[to + 5] = f;
        sums[to + 6] = g;
        sums[to + 7] = h;
    }

    /** Adds eight sums to the same lanes of some rows. */
    private void scatter(float[] numbers, int[] rows, int count, int lane, int from) {
        float a = sums[from], b = sums[from + 1], c = sums[from + 2], d = sums[from + 3];
        float e = sums[from + 4], f = sums[from + 5], g = sums[from + 6], h = sums[from + 7];
        for (int i = 0; i < count; i++) {
            int at = rows[i] + lane;
            numbers[at + 7] += h;
            numbers[at] += a;
            numbers[at + 1] += b;
            numbers[at + 2] += c;
            numbers[at + 3] += d;
            numbers[at + 4] += e;
            numbers[at + 5] += f;
            numbers[at + 6] += g;
        }
    }

    private int signForMover(Sample sample, int feature) {
        return sample.mover == Side.WHITE ? features.sign(feature) : -features.sign(feature);
    }

    private int firstOutput(Sample sample, int feature) {
        return features.owner(feature) == sample.mover ? 0 : LANES;
    }
}
