package org.crownhead.engine.eval;

import static org.crownhead.kernel.PairWeights.PERSPECTIVES;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Side;
import org.crownhead.spi.Symmetry;

/**
 * Indexes the network's inputs. A pair feature is an anchor piece, the kind of another feature, and the displacement
 * between them. It is translation invariant, so a pattern learned on one square applies on all.
 *
 * <p>Displacements are from the perspective of the anchor's side, mirrored by the layout's symmetry if that takes it to a lower square, as from the right half of a grid. The anchor
 * is also paired with the board's corner, which gives it a bias for its square; tallies and pieces in hand count as standing there.
 * Indices are ordered by the other kind, the anchor's kind and the displacement, so adding tallies or hands to a variant only
 * appends indices.
 */
public final class PairFeatureIndex {
    private final Features features;
    private final Layout layout;
    private final IntUnaryOperator mirror;
    private final List<Integer> anchorKinds;
    /** For each anchor feature, its term of the index times the number of perspectives, plus its perspective. */
    private final int[] anchorCodes;
    /** For each feature and perspective, the other term of the index. */
    private final int[] offsets;

    public PairFeatureIndex(Features features) {
        this.features = features;
        this.layout = features.variant().layout();
        this.mirror = layout.symmetries().stream()
                .filter(symmetry -> !symmetry.swapsSides())
                .map(Symmetry::squares)
                .findFirst()
                .orElse(IntUnaryOperator.identity());
        this.anchorKinds = IntStream.range(0, features.count())
                .filter(this::isAnchor)
                .mapToObj(feature -> features.kind(features.fromOwnerPerspective(feature)))
                .distinct()
                .sorted()
                .toList();
        this.anchorCodes = new int[features.count()];
        this.offsets = new int[features.count() * PERSPECTIVES];
        Arrays.setAll(anchorCodes, feature -> isAnchor(feature) ? computeAnchorCode(feature) : 0);
        Arrays.setAll(offsets, i -> computeOffset(i / PERSPECTIVES, i % PERSPECTIVES));
    }

    public Features features() {
        return features;
    }

    public int size() {
        return (1 + features.kinds()) * pairsPerKind();
    }

    /** Returns the number of horizontal displacements. */
    public int files() {
        return 2 * layout.width() - 1;
    }

    /** Returns the number of displacements. */
    public int displacements() {
        return files() * (2 * layout.height() - 1);
    }

    /** Returns whether a feature has hidden units: only a piece on the board has. */
    public boolean isAnchor(int feature) {
        return features.isPiece(feature);
    }

    /** Returns the index of the pair of an anchor and another feature. */
    public int index(int anchor, int other) {
        return anchorTerm(anchor) + otherTerm(other, perspective(anchor));
    }

    /** Returns the index of an anchor's bias: its pair with the corner. */
    public int biasIndex(int anchor) {
        return anchorTerm(anchor) + cornerTerm(perspective(anchor));
    }

    /** Stores the index of each active feature's pair with one of them, the anchor, and its bias in its own place. */
    public void listPairs(char[] active, int anchorPlace, int[] indices, int first) {
        int anchor = active[anchorPlace];
        int term = anchorTerm(anchor);
        int perspective = perspective(anchor);
        for (int i = 0; i < active.length; i++) {
            indices[first + i] = term + otherTerm(active[i], perspective);
        }
        indices[first + anchorPlace] = biasIndex(anchor);
    }

    /** Returns the number of pairs whose other feature is of one kind. */
    int pairsPerKind() {
        return anchorKinds.size() * displacements();
    }

    /** Returns the term that an anchor adds to the index of each of its pairs. */
    int anchorTerm(int anchor) {
        return anchorCodes[anchor] >> 2;
    }

    /** Returns how an anchor sees the board: as one of two sides, each plain or mirrored. */
    int perspective(int anchor) {
        return anchorCodes[anchor] & (PERSPECTIVES - 1);
    }

    int otherTerm(int other, int perspective) {
        return offsets[other * PERSPECTIVES + perspective];
    }

    int cornerTerm(int perspective) {
        return coordinate(0, perspective);
    }

    private int computeAnchorCode(int feature) {
        int own = features.fromOwnerPerspective(feature);
        int square = features.square(own);
        int perspective = features.owner(feature).ordinal() + (mirror.applyAsInt(square) < square ? 2 : 0);
        int zeroDisplacement = displacements() / 2;
        return (anchorKinds.indexOf(features.kind(own)) * displacements()
                                + zeroDisplacement
                                - coordinate(square, perspective))
                        * PERSPECTIVES
                + perspective;
    }

    private int computeOffset(int feature, int perspective) {
        int other = features.fromPerspective(perspective % 2 == 0 ? Side.WHITE : Side.BLACK, feature);
        return (1 + features.kind(other)) * pairsPerKind() + coordinate(features.square(other), perspective);
    }

    /** Numbers the squares so that the difference of two identifies their displacement. */
    private int coordinate(int square, int perspective) {
        int seen = perspective < 2 ? square : mirror.applyAsInt(square);
        return layout.rank(seen) * files() + layout.file(seen);
    }
}
