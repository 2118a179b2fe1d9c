package org.crownhead.engine.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.PieceList;
import org.crownhead.spi.Side;
import org.crownhead.spi.TableSupport;
import org.crownhead.tablebase.Tablebase;

/** Sets up endings at random: a few pieces of the starting position, some of them promoted, on any squares. */
final class RandomEndings<B extends Board> {
    private static final int FEWEST_PIECES = 4;
    private static final double PROMOTED_RATE = 0.3;
    /** Most attempts fail, as in chess by lacking a king. */
    private static final int MAX_ATTEMPTS = 2000;

    private final Variant<B> variant;
    private final Layout layout;
    private final TableSupport<B> support;
    private final List<Integer> startingPieces;

    private RandomEndings(Variant<B> variant, TableSupport<B> support) {
        this.variant = variant;
        this.layout = variant.layout();
        this.support = support;
        this.startingPieces = Arrays.stream(Position.start(variant).pieces())
                .filter(piece -> piece != Board.EMPTY)
                .boxed()
                .toList();
    }

    /** Returns a variant's endings, if it is of the kind that can have tables. */
    static <B extends Board> Optional<RandomEndings<B>> of(Variant<B> variant) {
        return Tablebase.obstacle(variant).isPresent()
                ? Optional.empty()
                : variant.tableSupport().map(support -> new RandomEndings<>(variant, support));
    }

    /** Returns a legal position, unless none was found. */
    Optional<Position<B>> next(RandomGenerator random) {
        int count = Math.min(startingPieces.size(), random.nextInt(FEWEST_PIECES, PieceList.CAPACITY + 1));
        Position<B> position = Position.start(variant);
        PieceList pieces = new PieceList();
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            int[] material = drawMaterial(count, random);
            if (support.isEndgame(material)
                    && place(material, pieces, random)
                    && support.setUp(position.board(), pieces)) {
                return Optional.of(position);
            }
        }
        return Optional.empty();
    }

    private int[] drawMaterial(int count, RandomGenerator random) {
        List<Integer> left = new ArrayList<>(startingPieces);
        int[] material = new int[layout.pieces().size()];
        for (int i = 0; i < count; i++) {
            int piece = left.remove(random.nextInt(left.size()));
            List<Integer> promotions = support.promotions(piece);
            boolean promotes = !promotions.isEmpty() && random.nextDouble() < PROMOTED_RATE;
            material[promotes ? promotions.get(random.nextInt(promotions.size())) : piece]++;
        }
        return material;
    }

    private boolean place(int[] material, PieceList pieces, RandomGenerator random) {
        pieces.clear(random.nextBoolean() ? Side.WHITE : Side.BLACK);
        BitSet taken = new BitSet();
        for (int piece = 0; piece < material.length; piece++) {
            for (int copy = 0; copy < material[piece]; copy++) {
                List<Integer> free = new ArrayList<>();
                for (int square = 0; square < layout.squares(); square++) {
                    if (!taken.get(square) && layout.isPlayable(square) && support.canStand(piece, square)) {
                        free.add(square);
                    }
                }
                if (free.isEmpty()) {
                    return false;
                }
                int square = free.get(random.nextInt(free.size()));
                taken.set(square);
                pieces.add(piece, square);
            }
        }
        return true;
    }
}
