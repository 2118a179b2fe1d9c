package org.crownhead.engine.eval;

import static org.crownhead.engine.eval.Weights.LANES;

import org.crownhead.game.Position;

/** {@link Weights} in whole numbers, laid out for the search: four lanes to a {@code long}, which one addition sums. */
public final class Network implements Evaluation {
    /** A sum of 1 in whole numbers is 2 to this power, which leaves a lane of 16 bits room up to 32. */
    static final int ONE_BITS = 10;

    /** An output weight of 1 in whole numbers. */
    static final int OUTPUT_ONE = 1 << 9;

    /** The {@code long}s of a row. */
    static final int WORDS = LANES / 4;

    final Sight sight;
    final long[] rows;
    /** For each feature, what it adds to White's score directly. */
    final int[] table;
    /** For each feature, the ordinal of its owner. */
    final int[] owners;

    /** For each side to move, the output weights of the even lanes of every slot of a {@link Scene}. */
    final int[][] evenOutput;

    final int[][] oddOutput;
    final int tempo;

    public Network(Sight sight, Weights weights) {
        this.sight = sight;
        rows = new long[weights.rows().length / 4];
        for (int i = 0; i < weights.rows().length; i++) {
            rows[i / 4] += (long) Math.round(weights.rows()[i] * (1 << ONE_BITS)) << (i % 4 * Short.SIZE);
        }
        Features features = sight.features();
        table = new int[features.count()];
        owners = new int[features.count()];
        for (int feature = 0; feature < table.length; feature++) {
            table[feature] =
                    features.sign(feature) * Math.round(weights.table()[features.asOwnerSees(feature)] * SCALE);
            owners[feature] = features.owner(feature).ordinal();
        }
        evenOutput = repeatedOutput(weights, features.mostAtOnce(), 0);
        oddOutput = repeatedOutput(weights, features.mostAtOnce(), 1);
        tempo = Math.round(weights.output()[Weights.TEMPO] * SCALE);
    }

    @Override
    public Evaluator follow(Position<?> position) {
        return new Accumulators(this, new FeatureTracker<>(sight.features(), position));
    }

    private static int[][] repeatedOutput(Weights weights, int pieces, int parity) {
        int[][] output = new int[2][pieces * LANES];
        for (int i = 0; i < pieces * LANES; i++) {
            int owner = 2 * i / (pieces * LANES);
            int lane = (2 * i + parity) % LANES;
            output[owner][i] = Math.round(weights.output()[lane] * OUTPUT_ONE);
            output[1 - owner][i] = Math.round(weights.output()[LANES + lane] * OUTPUT_ONE);
        }
        return output;
    }
}
