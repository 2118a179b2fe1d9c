package org.crownhead.engine.eval;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Piece;
import org.crownhead.text.BadInputException;

/**
 * Carries weights over to another game, through a {@link SquareMap}. Each piece takes the weights of the piece with its name or,
 * if it is new, of the one nearest in value, and the difference in value is added. Hands and tallies that the source
 * lacks are worth their material alone.
 */
public final class WeightTransfer {
    private final PairFeatureIndex sourcePairs;
    private final PairFeatureIndex targetPairs;
    private final Features source;
    private final Features target;
    private final SquareMap squares;
    /** For each feature of the target, the source's that stands for it, or {@link Features#NONE}. */
    private final int[] origins;

    private WeightTransfer(PairFeatureIndex sourcePairs, PairFeatureIndex targetPairs) {
        this.sourcePairs = sourcePairs;
        this.targetPairs = targetPairs;
        this.source = sourcePairs.features();
        this.target = targetPairs.features();
        this.squares = new SquareMap(source.variant().layout(), target.variant().layout());
        int[] pieces = IntStream.range(0, target.variant().layout().pieces().size())
                .map(this::closestPiece)
                .toArray();
        boolean sameTallies = source.variant().heuristics().tallies()
                == target.variant().heuristics().tallies();
        this.origins = IntStream.range(0, target.count())
                .map(feature -> origin(feature, pieces, sameTallies))
                .toArray();
    }

    public static boolean haveLikeBoards(Variant<?> from, Variant<?> to) {
        return new SquareMap(from.layout(), to.layout()).exists();
    }

    /** Returns whether weights may be carried over unasked: pieces are to be kept in both games, or lost in both. */
    static boolean suits(Variant<?> from, Variant<?> to) {
        return haveLikeBoards(from, to) && (totalValue(from) < 0) == (totalValue(to) < 0);
    }

    /** Returns whether a network as wide as the file's is within the limit on size for another game. */
    static boolean fits(WeightsFile file, Variant<?> to) {
        return file.weights().shape().width() <= Weights.maxWidth(new PairFeatureIndex(new Features(to)).size());
    }

    /**
     * Returns one game's weights for the game that a user wants them for, which may be the same.
     *
     * @param request names the user's setting, in the error if the boards differ
     */
    public static WeightsFile onRequest(WeightsFile file, Variant<?> from, Variant<?> to, String request) {
        if (!haveLikeBoards(from, to)) {
            throw new BadInputException(request + ": " + from.info().id() + " is played on another board than "
                    + to.info().id());
        }
        return from.equals(to) ? file : carry(file, from, to);
    }

    /** Returns one game's weights as those of another with a like board. */
    static WeightsFile carry(WeightsFile file, Variant<?> from, Variant<?> to) {
        WeightTransfer transfer = new WeightTransfer(
                file.requireFits(from, "the weights of " + from.info().id()), new PairFeatureIndex(new Features(to)));
        Weights weights = new Weights(transfer.targetPairs, file.weights().shape());
        System.arraycopy(file.weights().tempo(), 0, weights.tempo(), 0, weights.tempo().length);
        System.arraycopy(file.weights().output(), 0, weights.output(), 0, weights.output().length);
        transfer.carryPsqt(file.weights().psqt(), weights.psqt());
        transfer.carryHidden(file.weights(), weights);
        return new WeightsFile(to.info().id(), weights, 0).withSearchSettings(file.searchSettings());
    }

    private static int totalValue(Variant<?> variant) {
        return IntStream.range(0, variant.layout().pieces().size())
                .map(variant.heuristics()::pieceValue)
                .sum();
    }

    /** A piece without value, such as a royal king, stands only for its namesake. */
    private int closestPiece(int piece) {
        Piece wanted = target.variant().layout().pieces().get(piece);
        int value = target.variant().heuristics().pieceValue(piece);
        List<Piece> pieces = source.variant().layout().pieces();
        Heuristics<?> heuristics = source.variant().heuristics();
        return IntStream.range(0, pieces.size())
                .boxed()
                .filter(other -> pieces.get(other).side() == wanted.side())
                .min(Comparator.<Integer, Boolean>comparing(
                                other -> !pieces.get(other).name().equals(wanted.name()))
                        .thenComparing(other -> heuristics.pieceValue(other) == 0)
                        .thenComparing(other -> Math.abs(heuristics.pieceValue(other) - value)))
                .orElse(Board.EMPTY);
    }

    private int origin(int feature, int[] pieces, boolean sameTallies) {
        if (target.isTally(feature)) {
            return sameTallies ? source.ofTally(target.owner(feature), target.number(feature)) : Features.NONE;
        }
        int piece = pieces[target.piece(feature)];
        return target.isHeld(feature)
                ? source.ofHeld(piece, target.number(feature))
                : source.ofPiece(piece, squares.origin(target.square(feature)));
    }

    private void carryPsqt(float[] from, float[] to) {
        for (int feature = 0; feature < origins.length; feature++) {
            int origin = origins[feature];
            int added = target.value(feature) - (origin == Features.NONE ? 0 : source.value(origin));
            to[target.fromOwnerPerspective(feature)] =
                    (origin == Features.NONE ? 0 : from[source.fromOwnerPerspective(origin)])
                            + (float) target.sign(feature) * added / Evaluation.SCALE;
        }
    }

    /** A pair keeps its displacement, unless the source's board is too small for that. */
    private void carryHidden(Weights from, Weights to) {
        BitSet done = new BitSet();
        carryPairs(from, to, done, this::displacedOrigin);
        carryPairs(from, to, done, (anchor, other) -> origins[other]);
    }

    private int displacedOrigin(int anchor, int other) {
        if (origins[other] == Features.NONE || !target.isPiece(other)) {
            return origins[other];
        }
        int square = squares.beside(target.square(anchor), target.square(other));
        return square == Layout.NO_SQUARE ? Features.NONE : source.ofPiece(source.piece(origins[other]), square);
    }

    private void carryPairs(Weights from, Weights to, BitSet done, IntBinaryOperator originOfOther) {
        for (int anchor = 0; targetPairs.isAnchor(anchor); anchor++) {
            int origin = origins[anchor];
            if (origin == Features.NONE) {
                continue;
            }
            copyPair(from, sourcePairs.biasIndex(origin), to, targetPairs.biasIndex(anchor), done);
            for (int other = 0; other < origins.length; other++) {
                int partner = originOfOther.applyAsInt(anchor, other);
                if (partner != Features.NONE) {
                    copyPair(from, sourcePairs.index(origin, partner), to, targetPairs.index(anchor, other), done);
                }
            }
        }
    }

    private static void copyPair(Weights from, int fromPair, Weights to, int toPair, BitSet done) {
        if (!done.get(toPair)) {
            done.set(toPair);
            int width = from.shape().width();
            System.arraycopy(from.hidden(), fromPair * width, to.hidden(), toPair * width, width);
        }
    }
}
