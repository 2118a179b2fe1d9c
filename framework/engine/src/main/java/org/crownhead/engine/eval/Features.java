package org.crownhead.engine.eval;

import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Keys;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Side;

/**
 * Indexes the input features: each piece on each square, then each value of each side's tally, and then, for each piece
 * that a hand can hold, its first copy there, its second, and so on.
 *
 * <p>If the starting position is colour-symmetric, Black's perspective maps its features to White's, so that both sides
 * share their weights.
 */
public final class Features {
    /** The feature of an empty square. */
    static final int NONE = -1;

    /** The number of keys in {@link Evaluator#correctionKeys}. */
    public static final int CORRECTION_KEY_COUNT = 3;

    /** The width of each of those keys. */
    public static final int CORRECTION_KEY_BITS = 14;

    /** The copies of one piece in a hand that are features. Any more are not seen. */
    static final int HAND_COPIES = 32;

    private final Variant<?> variant;
    private final Layout layout;
    private final Heuristics<?> heuristics;
    private final int squares;
    private final int tallies;
    private final int firstTally;
    private final int firstHeld;
    private final int[] values;
    private final int[] signs;
    private final int[] blackView;
    private final int[] cells;
    private final long[] correctionTerms;

    public Features(Variant<?> variant) {
        this.variant = variant;
        this.layout = variant.layout();
        this.heuristics = variant.heuristics();
        this.squares = layout.squares();
        this.tallies = heuristics.tallies() > 1 ? heuristics.tallies() : 0;
        this.firstTally = layout.pieces().size() * squares;
        this.firstHeld = firstTally + 2 * tallies;
        this.values = IntStream.range(0, layout.pieces().size())
                .map(heuristics::pieceValue)
                .toArray();
        this.signs = IntStream.range(0, count()).map(this::findSign).toArray();
        this.blackView = IntStream.range(0, count())
                .map(ColourSymmetry.of(variant).map(this::swapping).orElse(feature -> feature))
                .toArray();
        this.cells = IntStream.range(0, count()).map(this::findCell).toArray();
        this.correctionTerms = correctionTerms();
    }

    public Variant<?> variant() {
        return variant;
    }

    public int count() {
        return firstHeld + layout.handPieces().size() * HAND_COPIES;
    }

    /** Returns the number of {@linkplain #cell cells}, which bounds that of the active features. */
    public int maxActive() {
        return squares + 2 + count() - firstHeld;
    }

    /** Returns a feature from a side's perspective. Without colour symmetry, both perspectives are the same. */
    int fromPerspective(Side side, int feature) {
        return side == Side.WHITE ? feature : blackView[feature];
    }

    /** Returns a feature from its owner's perspective. */
    public int fromOwnerPerspective(int feature) {
        return fromPerspective(owner(feature), feature);
    }

    /** Returns the side that owns a feature; White for a neutral piece. */
    public Side owner(int feature) {
        return signs[feature] < 0 ? Side.BLACK : Side.WHITE;
    }

    /** Returns 1 for a feature of White's, -1 for one of Black's, and 0 for one of neither. */
    public int sign(int feature) {
        return signs[feature];
    }

    /** Returns a feature's type, ignoring its square or copy: a piece, then a tally's value, then a piece in hand. */
    public int kind(int feature) {
        if (isHeld(feature)) {
            return layout.pieces().size() + 2 * tallies + (feature - firstHeld) / HAND_COPIES;
        }
        return isPiece(feature) ? feature / squares : layout.pieces().size() + feature - firstTally;
    }

    /** Returns what a feature's piece is worth to White where it stands, by the variant's own values. */
    public int value(int feature) {
        int bonus = isPiece(feature) ? heuristics.squareValue(piece(feature), square(feature)) : 0;
        return material(feature) + signs[feature] * bonus;
    }

    /** Returns the active features of a position. */
    public int[] of(Position<?> position) {
        return new FeatureTracker<>(this, position).initial();
    }

    /**
     * Returns the Zobrist term of a feature, or of {@link #NONE}, in the correction keys. One key covers the least
     * valuable pieces, like a pawn key; one covers White's other pieces, and one Black's.
     */
    long correctionTerm(int feature) {
        return correctionTerms[feature - NONE];
    }

    /** Returns a feature's cell, which holds one feature at most: a square, a side's tally, or a copy in hand. */
    int cell(int feature) {
        return cells[feature];
    }

    int kinds() {
        return layout.pieces().size() + 2 * tallies + layout.handPieces().size();
    }

    boolean isPiece(int feature) {
        return feature < firstTally;
    }

    boolean isHeld(int feature) {
        return feature >= firstHeld;
    }

    boolean isTally(int feature) {
        return !isPiece(feature) && !isHeld(feature);
    }

    /** Returns the piece of a feature that is no tally. */
    int piece(int feature) {
        return isPiece(feature) ? feature / squares : layout.handPieces().get((feature - firstHeld) / HAND_COPIES);
    }

    /** Returns which copy of a piece in hand, or which value of a tally, a feature is. */
    int number(int feature) {
        return isHeld(feature) ? (feature - firstHeld) % HAND_COPIES : (feature - firstTally) % tallies;
    }

    /** Returns the square of a piece on the board, and the first square for any other feature. */
    int square(int feature) {
        return isPiece(feature) ? feature % squares : 0;
    }

    int ofPiece(int piece, int square) {
        return piece == Board.EMPTY ? NONE : piece * squares + square;
    }

    boolean hasTallies() {
        return tallies > 0;
    }

    int ofTally(Side side, int tally) {
        return firstTally + side.ordinal() * tallies + Objects.checkIndex(tally, tallies);
    }

    /** Returns the feature of a piece's copy in hand, counted from 0, or {@link #NONE} if no hand can hold it. */
    int ofHeld(int piece, int copy) {
        int slot = layout.handPieces().indexOf(piece);
        return slot < 0 ? NONE : firstHeld + slot * HAND_COPIES + copy;
    }

    private int material(int feature) {
        return isTally(feature) ? 0 : signs[feature] * values[piece(feature)];
    }

    private int findCell(int feature) {
        if (isTally(feature)) {
            return squares + owner(feature).ordinal();
        }
        return isHeld(feature) ? squares + 2 + feature - firstHeld : square(feature);
    }

    private int findSign(int feature) {
        if (isTally(feature)) {
            return feature < firstTally + tallies ? 1 : -1;
        }
        Side owner = layout.pieces().get(piece(feature)).side();
        return owner == null ? 0 : owner == Side.WHITE ? 1 : -1;
    }

    private long[] correctionTerms() {
        int least = IntStream.range(0, firstTally)
                .map(feature -> Math.abs(material(feature)))
                .min()
                .orElse(0);
        long[] terms = new long[count() - NONE];
        for (int feature = 0; feature < count(); feature++) {
            int part = Math.abs(material(feature)) == least ? 0 : signs[feature] > 0 ? 1 : 2;
            terms[feature - NONE] = isTally(feature)
                    ? 0
                    : Keys.mix(feature + 1L) >>> (Long.SIZE - CORRECTION_KEY_BITS) << (part * CORRECTION_KEY_BITS);
        }
        return terms;
    }

    private IntUnaryOperator swapping(ColourSymmetry symmetry) {
        return feature -> {
            if (isTally(feature)) {
                return ofTally(owner(feature).opponent(), number(feature));
            }
            int piece = symmetry.pieces().applyAsInt(piece(feature));
            return isHeld(feature)
                    ? ofHeld(piece, number(feature))
                    : ofPiece(piece, symmetry.squares().applyAsInt(square(feature)));
        };
    }
}
