package org.crownhead.engine.eval;

import org.crownhead.game.Position;
import org.crownhead.spi.Side;

/**
 * {@link Weights} in whole numbers, laid out for the search: a feature's row holds White's view and then Black's, so
 * that one loop updates both.
 */
public final class Network implements Evaluation {
    /** A hidden sum of 1 in whole numbers. */
    static final int ONE = 1 << 8;

    /** An output weight of 1 in whole numbers. With {@link Weights#LIMIT}, 512 lanes cannot overflow an int. */
    static final int OUTPUT_ONE = 1 << 10;

    final Features features;
    /** For each feature, what it adds to the hidden sums. */
    final int[][] rows;
    /** For each feature, what it adds to White's score directly. */
    final int[] table;

    final int[] bias;
    /** For each side to move, the weights of the hidden sums. */
    final int[][] output;

    final int tempo;

    public Network(Features features, Weights weights) {
        this.features = features;
        int hidden = weights.hidden();
        rows = new int[features.count()][];
        table = new int[features.count()];
        for (int feature = 0; feature < rows.length; feature++) {
            float[] white = weights.rows()[features.input(Side.WHITE, feature)];
            float[] black = weights.rows()[features.input(Side.BLACK, feature)];
            rows[feature] = join(white, black, ONE);
            table[feature] = Math.round((white[hidden] - black[hidden]) * SCALE);
        }
        bias = join(weights.bias(), weights.bias(), ONE);
        output = new int[][] {
            join(weights.mover(), weights.waiter(), OUTPUT_ONE), join(weights.waiter(), weights.mover(), OUTPUT_ONE)
        };
        tempo = Math.round(weights.mover()[hidden] * SCALE);
    }

    @Override
    public Evaluator follow(Position<?> position) {
        return new Accumulators(this, new FeatureTracker<>(features, position));
    }

    private static int[] join(float[] white, float[] black, int one) {
        int hidden = white.length - 1;
        int[] lanes = new int[2 * hidden];
        for (int i = 0; i < hidden; i++) {
            lanes[i] = Math.round(white[i] * one);
            lanes[hidden + i] = Math.round(black[i] * one);
        }
        return lanes;
    }
}
