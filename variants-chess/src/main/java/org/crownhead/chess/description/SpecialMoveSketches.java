package org.crownhead.chess.description;

import static org.crownhead.chess.rules.ChessRule.CASTLING;
import static org.crownhead.chess.rules.ChessRule.CASTLING_KING;
import static org.crownhead.chess.rules.ChessRule.CASTLING_KINGSIDE_FILE;
import static org.crownhead.chess.rules.ChessRule.CASTLING_QUEENSIDE_FILE;
import static org.crownhead.chess.rules.ChessRule.CASTLING_RANK;
import static org.crownhead.chess.rules.ChessRule.CHESS960;
import static org.crownhead.chess.rules.ChessRule.DOUBLE_STEP_REGION;
import static org.crownhead.chess.rules.ChessRule.FLAG_REGION;
import static org.crownhead.chess.rules.ChessRule.HEIGHT;
import static org.crownhead.chess.rules.ChessRule.MANDATORY_PAWN_PROMOTION;
import static org.crownhead.chess.rules.ChessRule.PROMOTION_CHOICES;
import static org.crownhead.chess.rules.ChessRule.PROMOTION_REGION;
import static org.crownhead.chess.rules.ChessRule.WIDTH;
import static org.crownhead.chess.rules.PieceType.PAWN;
import static org.crownhead.spi.Side.BLACK;
import static org.crownhead.spi.Side.WHITE;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.crownhead.chess.rules.Region;
import org.crownhead.game.Variant;

/** Sketches the double step, promotion, en passant and castling, as a rule set has them. */
final class SpecialMoveSketches {
    private final Variant<?> variant;
    private final Prose prose;
    private final Function<String, ChessSketch> newSketch;
    private final int file;
    private final int rank;
    private final int lastRank;
    private final String pawn;

    /** Takes what adds a sketch with a caption, the middle file, and the name of the piece that promotes. */
    SpecialMoveSketches(
            Variant<?> variant, Prose prose, Function<String, ChessSketch> newSketch, int file, String pawn) {
        this.variant = variant;
        this.prose = prose;
        this.newSketch = newSketch;
        this.file = file;
        this.pawn = pawn;
        lastRank = prose.get(HEIGHT) - 1;
        rank = lastRank / 2;
    }

    void addAll() {
        doubleStep();
        promotion();
        enPassant();
        castling();
    }

    private void doubleStep() {
        Region doubleStep = prose.get(DOUBLE_STEP_REGION).white();
        if (prose.differs(DOUBLE_STEP_REGION)) {
            (doubleStep.contains(file, rank) ? Optional.of(rank) : firstRank(doubleStep, file, lastRank))
                    .ifPresent(from -> newSketch
                            .apply("A pawn may advance two squares from " + prose.region(doubleStep) + ".")
                            .select(WHITE, PAWN, file, from)
                            .click(file, from + 2));
        }
    }

    private void promotion() {
        Region promotion = prose.get(PROMOTION_REGION).white();
        List<String> choices = prose.get(PROMOTION_CHOICES).white();
        if (!choices.isEmpty() && !promotion.equals(prose.get(FLAG_REGION).white())) {
            String verb = prose.get(MANDATORY_PAWN_PROMOTION) ? " becomes " : " may become ";
            firstRank(promotion, file, lastRank)
                    .ifPresent(arrival -> newSketch
                            .apply("On " + prose.region(promotion) + ", " + Prose.one(pawn) + verb
                                    + Prose.choice(choices) + ".")
                            .select(WHITE, pawn, file - 1, arrival - 1)
                            .click(file - 1, arrival)
                            .mark(promotion::contains));
        }
    }

    private void enPassant() {
        for (int passed = rank + 1; passed < lastRank - 1; passed++) {
            if (prose.get(DOUBLE_STEP_REGION).black().contains(file + 1, passed + 1)) {
                newSketch
                        .apply(
                                "En passant: right after its double step, a pawn can be taken as if it had gone one square.")
                        .select(WHITE, PAWN, file, passed - 1)
                        .put(BLACK, PAWN, file + 1, passed - 1)
                        .click(file + 1, passed)
                        .fields("w - " + Prose.file(file + 1) + (passed + 1));
                return;
            }
        }
    }

    private void castling() {
        int home = prose.get(CASTLING_RANK);
        int corner = prose.get(WIDTH) - 1;
        int destination = prose.get(CASTLING_KINGSIDE_FILE);
        int from = prose.get(CHESS960) ? 1 : kingFile(home);
        if (prose.get(CASTLING) && from < destination) {
            ChessSketch sketch = newSketch
                    .apply("To castle, move the " + prose.get(CASTLING_KING) + " to file "
                            + Prose.file(destination) + " or " + Prose.file(prose.get(CASTLING_QUEENSIDE_FILE))
                            + (prose.get(CHESS960) ? ", or onto its rook, wherever the two start" : "")
                            + ". The rook lands beside it, towards the centre.")
                    .select(WHITE, prose.get(CASTLING_KING), from, home)
                    .put(WHITE, "rook", corner, home)
                    .click(destination, home)
                    .mark((x, y) -> x == destination - 1 && y == home)
                    .fields("w K -");
            IntStream.range(from, corner).forEach(between -> sketch.keepFree(between, home));
        }
    }

    private int kingFile(int home) {
        return IntStream.range(0, prose.get(WIDTH))
                .filter(x -> variant.newGame()
                        .pieceAt(variant.layout().square(x, home))
                        .filter(piece -> piece.name().equals(prose.get(CASTLING_KING)))
                        .isPresent())
                .findFirst()
                .orElse(prose.get(WIDTH));
    }

    /** Returns the lowest rank of a region on a file. */
    static Optional<Integer> firstRank(Region region, int file, int lastRank) {
        return IntStream.rangeClosed(0, lastRank)
                .filter(y -> region.contains(file, y))
                .boxed()
                .findFirst();
    }
}
