package org.crownhead.engine.eval;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Keys;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;

/**
 * Numbers the facts that an evaluation sees: each piece on each square, and then each value of each side's tally.
 *
 * <p>Where the starting position shows that Black's game is White's turned round, Black sees its features as White's, so
 * that what is learned for one side is learned for both.
 */
public final class Features {
    /** What stands in place of a feature for an empty square. */
    static final int NONE = -1;

    /** How many hashes an {@link Evaluator#outline} holds. */
    public static final int OUTLINE_PARTS = 3;

    /** The bits of each of those. */
    public static final int OUTLINE_BITS = 14;

    private final Variant<?> variant;
    private final Layout layout;
    private final int squares;
    private final int tallies;
    private final int firstTally;
    private final int[] signs;
    private final int[] blackView;
    private final long[] outlines;

    public Features(Variant<?> variant) {
        this.variant = variant;
        this.layout = variant.layout();
        this.squares = layout.squares();
        this.tallies = variant.heuristics().tallies() > 1 ? variant.heuristics().tallies() : 0;
        this.firstTally = layout.pieces().size() * squares;
        this.signs = IntStream.range(0, count()).map(this::findSign).toArray();
        int[] start = Position.start(variant).pieces();
        this.blackView = IntStream.range(0, count())
                .map(symmetry(start).orElse(feature -> feature))
                .toArray();
        this.outlines = outlines();
    }

    public Variant<?> variant() {
        return variant;
    }

    public int count() {
        return firstTally + 2 * tallies;
    }

    /** Returns a bound on how many features hold at once, in a position or while a move's are exchanged. */
    public int mostAtOnce() {
        return squares + 2;
    }

    /** Returns the feature that White would see if the sides had changed places, or the same where they cannot. */
    int asSeenBy(Side viewer, int feature) {
        return viewer == Side.WHITE ? feature : blackView[feature];
    }

    /** Returns a feature {@link #asSeenBy} its owner. */
    public int asOwnerSees(int feature) {
        return asSeenBy(owner(feature), feature);
    }

    /** Returns the side for which a feature looks at the board: its own, and White for a piece of neither. */
    public Side owner(int feature) {
        return signs[feature] < 0 ? Side.BLACK : Side.WHITE;
    }

    /** Returns 1 for a feature of White's, -1 for one of Black's, and 0 for one of neither. */
    public int sign(int feature) {
        return signs[feature];
    }

    /** Returns what a feature is, wherever it stands: its piece, or for each value of a tally a number after those. */
    public int kind(int feature) {
        return isPiece(feature) ? feature / squares : layout.pieces().size() + feature - firstTally;
    }

    /** Returns what a feature's piece is worth to White, by the variant's own values. */
    public int material(int feature) {
        return isPiece(feature) ? signs[feature] * variant.heuristics().pieceValue(kind(feature)) : 0;
    }

    /** Returns the features that hold in a position. */
    public int[] of(Position<?> position) {
        return new FeatureTracker<>(this, position).current();
    }

    /**
     * Returns what a feature, or {@link #NONE}, flips in a position's outline: a hash each of where the pieces of least
     * value stand, where White's others do, and where Black's do. Many positions of one search share a part.
     */
    long outline(int feature) {
        return outlines[feature - NONE];
    }

    int kinds() {
        return layout.pieces().size() + 2 * tallies;
    }

    boolean isPiece(int feature) {
        return feature < firstTally;
    }

    /** Returns the square of a piece, and the first square for a tally. */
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

    private int findSign(int feature) {
        if (!isPiece(feature)) {
            return feature < firstTally + tallies ? 1 : -1;
        }
        Side owner = layout.pieces().get(kind(feature)).side();
        return owner == null ? 0 : owner == Side.WHITE ? 1 : -1;
    }

    private long[] outlines() {
        int least = IntStream.range(0, firstTally)
                .map(feature -> Math.abs(material(feature)))
                .min()
                .orElse(0);
        long[] flips = new long[count() - NONE];
        for (int feature = 0; feature < firstTally; feature++) {
            int part = Math.abs(material(feature)) == least ? 0 : signs[feature] > 0 ? 1 : 2;
            flips[feature - NONE] = Keys.mix(feature + 1L) >>> (Long.SIZE - OUTLINE_BITS) << (part * OUTLINE_BITS);
        }
        return flips;
    }

    /** Finds the turn of the board that, with the colours swapped, leaves the starting position as it is. */
    private Optional<IntUnaryOperator> symmetry(int[] start) {
        int[] twins = IntStream.range(0, layout.pieces().size()).map(this::twin).toArray();
        if (Arrays.stream(twins).anyMatch(twin -> twin < 0)) {
            return Optional.empty();
        }
        List<IntUnaryOperator> turns = List.of(
                square -> square,
                square -> layout.square(layout.file(square), layout.height() - 1 - layout.rank(square)),
                square -> squares - 1 - square);
        return turns.stream()
                .filter(turn -> IntStream.range(0, squares)
                        .allMatch(square -> start[turn.applyAsInt(square)]
                                == (start[square] == Board.EMPTY ? Board.EMPTY : twins[start[square]])))
                .findFirst()
                .map(turn -> feature -> feature < firstTally
                        ? ofPiece(twins[kind(feature)], turn.applyAsInt(square(feature)))
                        : firstTally + (feature - firstTally + tallies) % (2 * tallies));
    }

    /** Returns the other side's piece of the same name, a neutral piece itself, or -1. */
    private int twin(int piece) {
        List<Piece> pieces = layout.pieces();
        Side side = pieces.get(piece).side();
        if (side == null) {
            return piece;
        }
        return IntStream.range(0, pieces.size())
                .filter(other -> pieces.get(other).side() == side.opponent()
                        && pieces.get(other).name().equals(pieces.get(piece).name()))
                .findFirst()
                .orElse(-1);
    }
}
