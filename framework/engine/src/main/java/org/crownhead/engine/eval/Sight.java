package org.crownhead.engine.eval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Side;

/**
 * Numbers the ways in which a piece sees a feature: by what the two are and by the step from one to the other, wherever
 * on the board that is. A pattern learned in one place is then known in every place.
 *
 * <p>A side's piece looks from that side's end, and in a mirror when it stands on the right half. It also sees the
 * board's corner, which tells it where it is, and sees the tallies there. The rows form a block of all the steps for
 * each kind seen and each kind that looks, in that order, so a variant that adds tallies to another only adds rows.
 */
public final class Sight {
    /** The ways of looking: from either end, plainly or in the mirror. */
    private static final int VIEWS = 4;

    /** In place of the anchor of a tally, which does not look. */
    static final int BLIND = -1;

    private final Features features;
    private final Layout layout;
    private final List<Integer> lookers;
    /** For each feature that looks, its part of a row's number times {@link #VIEWS}, plus its view. */
    private final int[] anchors;
    /** For each feature and view, the other part. */
    private final int[] offsets;

    public Sight(Features features) {
        this.features = features;
        this.layout = features.variant().layout();
        this.lookers = IntStream.range(0, features.count())
                .filter(this::looks)
                .mapToObj(feature -> features.kind(features.asOwnerSees(feature)))
                .distinct()
                .sorted()
                .toList();
        this.anchors = new int[features.count()];
        this.offsets = new int[features.count() * VIEWS];
        Arrays.setAll(anchors, feature -> looks(feature) ? findAnchor(feature) : BLIND);
        Arrays.setAll(offsets, i -> findOffset(i / VIEWS, i % VIEWS));
    }

    public Features features() {
        return features;
    }

    public int rows() {
        return (1 + features.kinds()) * lookers.size() * steps();
    }

    /** Returns the width of a block: the number of steps along a rank, from far left to far right. */
    public int files() {
        return 2 * layout.width() - 1;
    }

    /** Returns the number of rows in a block. */
    public int steps() {
        return files() * (2 * layout.height() - 1);
    }

    /** Returns whether a feature has sums of its own: a piece has, and a tally has not. */
    public boolean looks(int feature) {
        return features.isPiece(feature);
    }

    /** Returns the row by which a feature that looks sees another. */
    public int row(int looker, int seen) {
        return rowFrom(anchors[looker], seen);
    }

    /** Returns the row by which a feature that looks sees the corner. */
    public int cornerRow(int looker) {
        return (anchors[looker] >> 2) + place(0, anchors[looker] & 3);
    }

    int anchor(int feature) {
        return anchors[feature];
    }

    /** As {@link #row}, for a looker whose anchor is at hand. */
    int rowFrom(int anchor, int seen) {
        return (anchor >> 2) + offsets[seen * VIEWS + (anchor & 3)];
    }

    private int findAnchor(int feature) {
        int own = features.asOwnerSees(feature);
        int square = features.square(own);
        int view = features.owner(feature).ordinal() + (2 * layout.file(square) < layout.width() ? 0 : 2);
        int noStep = steps() / 2;
        return (lookers.indexOf(features.kind(own)) * steps() + noStep - place(square, view)) * VIEWS + view;
    }

    private int findOffset(int feature, int view) {
        int seen = features.asSeenBy(view % 2 == 0 ? Side.WHITE : Side.BLACK, feature);
        return (1 + features.kind(seen)) * lookers.size() * steps() + place(features.square(seen), view);
    }

    /** Numbers the squares so that the difference of two tells the step between them. */
    private int place(int square, int view) {
        return layout.rank(square) * files()
                + (view < 2 ? layout.file(square) : layout.width() - 1 - layout.file(square));
    }
}
