package org.crownhead.engine.eval;

import static org.crownhead.kernel.PairWeights.PERSPECTIVES;
import static org.crownhead.kernel.PairWeights.UNITS_PER_WORD;

import java.util.Arrays;
import java.util.Map;
import org.crownhead.game.Position;
import org.crownhead.kernel.InferenceKernel;
import org.crownhead.kernel.Kernels;
import org.crownhead.kernel.PairWeights;

/**
 * Quantized {@link Weights}, laid out for the kernel. Its <em>inputs</em> are the features and two more, which spare the
 * kernel any special case: the corner, which is always active and gives the bias, and one whose weights are all zero.
 */
public final class Network implements Evaluation {
    static final int CORNER = 0;
    static final int NO_INPUT = 1;
    private static final int FIRST_FEATURE = 2;

    /** The groups of inputs. {@link #NO_INPUT} is in none of them. */
    static final int WHITE = 0;

    static final int BLACK = 1;
    static final int OFF_BOARD = 2;

    /** The quantized value of an output weight of 1. */
    static final int OUTPUT_ONE = 1 << 9;

    final Features features;
    final NetworkShape shape;
    final Kernels kernels;
    /** The {@code long}s that hold one piece's hidden units, or one pair feature's weights. */
    final int words;

    final PairWeights hidden;
    /** For each input, its group, its code as an anchor, and its direct contribution to White's score. */
    final int[] groups;

    final int[] anchors;
    final int[] psqt;
    /** For each phase, the output weights of the mover's pieces and then those of its opponent's. */
    final int[][] output;

    final int[] tempo;
    private final Map<String, Integer> searchSettings;

    public Network(PairFeatureIndex pairs, Weights weights, Map<String, Integer> searchSettings) {
        this.features = pairs.features();
        this.shape = weights.shape();
        this.kernels = Kernels.of(shape.width());
        this.words = shape.width() / UNITS_PER_WORD;
        this.searchSettings = searchSettings;
        hidden = new PairWeights(pack(pairs, weights.hidden()), offsets(pairs));
        groups = new int[input(features.count())];
        anchors = new int[groups.length];
        psqt = new int[groups.length];
        groups[NO_INPUT] = -1;
        for (int feature = 0; feature < features.count(); feature++) {
            int input = input(feature);
            groups[input] = pairs.isAnchor(feature) ? features.owner(feature).ordinal() : OFF_BOARD;
            anchors[input] = pairs.anchorTerm(feature) * words + pairs.perspective(feature);
            psqt[input] =
                    features.sign(feature) * Math.round(weights.psqt()[features.fromOwnerPerspective(feature)] * SCALE);
        }
        output = new int[2 * shape.phases()][];
        Arrays.setAll(output, row -> evenThenOdd(weights.output(), row));
        tempo = new int[shape.phases()];
        Arrays.setAll(tempo, phase -> Math.round(weights.tempo()[phase] * SCALE));
    }

    static int input(int feature) {
        return FIRST_FEATURE + feature;
    }

    @Override
    public Evaluator newEvaluator(Position<?> position) {
        return new NetworkEvaluator(this, new FeatureTracker<>(features, position));
    }

    @Override
    public Map<String, Integer> searchSettings() {
        return searchSettings;
    }

    /** The rows of {@link #NO_INPUT} follow the others. An anchor's pair with itself is zero too. */
    private long[] pack(PairFeatureIndex pairs, float[] weights) {
        long[] packed = new long[(pairs.size() + pairs.pairsPerKind()) * words];
        for (int i = 0; i < weights.length; i++) {
            long weight = Math.round(weights[i] * (1 << InferenceKernel.ONE_BITS));
            packed[i / UNITS_PER_WORD] += weight << (i % UNITS_PER_WORD * Short.SIZE);
        }
        for (int anchor = 0; pairs.isAnchor(anchor); anchor++) {
            int row = pairs.index(anchor, anchor) * words;
            Arrays.fill(packed, row, row + words, 0);
        }
        return packed;
    }

    private int[] offsets(PairFeatureIndex pairs) {
        int[] offsets = new int[input(features.count()) * PERSPECTIVES];
        Arrays.setAll(offsets, i -> offset(pairs, i / PERSPECTIVES, i % PERSPECTIVES) * words - i % PERSPECTIVES);
        return offsets;
    }

    private static int offset(PairFeatureIndex pairs, int input, int perspective) {
        return switch (input) {
            case CORNER -> pairs.cornerTerm(perspective);
            case NO_INPUT -> pairs.size();
            default -> pairs.otherTerm(input - FIRST_FEATURE, perspective);
        };
    }

    private int[] evenThenOdd(float[] weights, int row) {
        int width = shape.width();
        int[] ordered = new int[width];
        for (int unit = 0; unit < width; unit++) {
            ordered[unit % 2 * width / 2 + unit / 2] = Math.round(weights[row * width + unit] * OUTPUT_ONE);
        }
        return ordered;
    }
}
