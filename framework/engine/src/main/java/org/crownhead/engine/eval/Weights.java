package org.crownhead.engine.eval;

import java.util.List;
import org.crownhead.text.BadInputException;

/**
 * A network's weights, in floating point.
 *
 * <p>Each piece has hidden units, which sum the weights of its pair features ({@link PairFeatureIndex}). They pass
 * through a squared ReLU to output weights that depend on the phase, and on whether the piece's side is to move. A
 * piece-square table and the phase's tempo bonus are added. The total is the log-odds of the mover's expected points.
 */
public final class Weights {
    /** No weight is larger than this, so that it fits the file and the integer arithmetic. */
    public static final float LIMIT = 7.99f;

    /** The limit on the weights of the hidden layer: training needs about 80 bytes for each. */
    private static final int MAX_HIDDEN_WEIGHTS = 1 << 24;

    private final NetworkShape shape;
    private final float[] output;
    private final float[] tempo;
    private final float[] psqt;
    private final float[] hidden;

    /**
     * Creates a network whose weights are all zero.
     *
     * @throws BadInputException if the board and the kinds of pieces are too many
     */
    public Weights(PairFeatureIndex pairs, NetworkShape shape) {
        this(pairs.features().count(), requireWithinLimit(pairs.size(), shape.width()), shape);
    }

    Weights(int features, int pairCount, NetworkShape shape) {
        this.shape = shape;
        this.output = new float[2 * shape.phases() * shape.width()];
        this.tempo = new float[shape.phases()];
        this.psqt = new float[features];
        this.hidden = new float[pairCount * shape.width()];
    }

    /** Returns the greatest width at which so many pair features are within the limit, or 0 if there is none. */
    public static int maxWidth(int pairCount) {
        return MAX_HIDDEN_WEIGHTS / NetworkShape.WIDTH_STEP / pairCount * NetworkShape.WIDTH_STEP;
    }

    /** Returns a number of pair features, or refuses it as too large to train. */
    public static int requireWithinLimit(int pairCount, int width) {
        if (pairCount > MAX_HIDDEN_WEIGHTS / width) {
            throw new BadInputException("cannot train: " + pairCount
                    + " pair features (two kinds of piece at one displacement), past the limit of "
                    + MAX_HIDDEN_WEIGHTS / width + " at a width of " + width);
        }
        return pairCount;
    }

    public NetworkShape shape() {
        return shape;
    }

    /** Returns a row of weights for the mover's pieces and one for its opponent's, for each phase. */
    public float[] output() {
        return output;
    }

    /** Returns the mover's bonus in each phase. */
    public float[] tempo() {
        return tempo;
    }

    /** Returns the piece-square table, indexed by {@link Features#fromOwnerPerspective}. */
    public float[] psqt() {
        return psqt;
    }

    /** Returns the hidden layer: a row of weights for each pair feature. */
    public float[] hidden() {
        return hidden;
    }

    /** Returns all the weights, in the file's order. */
    public List<float[]> parts() {
        return List.of(output, tempo, psqt, hidden);
    }

    /**
     * Returns a copy that evaluates alike, for a variant with the same board and pieces and in a shape that is no smaller.
     * The weights of a new tally and of new units are zero, and new phases repeat the last.
     */
    public Weights copyFor(PairFeatureIndex pairs, NetworkShape larger) {
        Weights copy = new Weights(pairs, larger);
        int width = shape.width();
        for (int row = 0; row < 2 * larger.phases(); row++) {
            int phase = Math.min(row / 2, shape.phases() - 1);
            copy.tempo[row / 2] = tempo[phase];
            System.arraycopy(output, (2 * phase + row % 2) * width, copy.output, row * larger.width(), width);
        }
        System.arraycopy(psqt, 0, copy.psqt, 0, Math.min(psqt.length, copy.psqt.length));
        for (int pair = 0; pair < Math.min(pairCount(), pairs.size()); pair++) {
            System.arraycopy(hidden, pair * width, copy.hidden, pair * larger.width(), width);
        }
        return copy;
    }

    int pairCount() {
        return hidden.length / shape.width();
    }

    boolean fits(PairFeatureIndex pairs) {
        return psqt.length == pairs.features().count() && pairCount() == pairs.size();
    }
}
