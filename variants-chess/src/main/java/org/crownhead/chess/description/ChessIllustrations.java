package org.crownhead.chess.description;

import static org.crownhead.chess.rules.ChessRule.ANY_PIECE;
import static org.crownhead.chess.rules.ChessRule.BLAST;
import static org.crownhead.chess.rules.ChessRule.CAPTURES_TO_HAND;
import static org.crownhead.chess.rules.ChessRule.CHECKING;
import static org.crownhead.chess.rules.ChessRule.CHECKS_TO_WIN;
import static org.crownhead.chess.rules.ChessRule.DOUBLE_STEP_REGION;
import static org.crownhead.chess.rules.ChessRule.DROPS;
import static org.crownhead.chess.rules.ChessRule.EXTINCTION;
import static org.crownhead.chess.rules.ChessRule.EXTINCTION_COUNT;
import static org.crownhead.chess.rules.ChessRule.EXTINCTION_TYPES;
import static org.crownhead.chess.rules.ChessRule.FLAG_COUNT;
import static org.crownhead.chess.rules.ChessRule.FLAG_PIECE;
import static org.crownhead.chess.rules.ChessRule.FLAG_REGION;
import static org.crownhead.chess.rules.ChessRule.HEIGHT;
import static org.crownhead.chess.rules.ChessRule.MUST_CAPTURE;
import static org.crownhead.chess.rules.ChessRule.PIECES;
import static org.crownhead.chess.rules.ChessRule.PROMOTION_PAWN_TYPES;
import static org.crownhead.chess.rules.ChessRule.PSEUDO_ROYAL;
import static org.crownhead.chess.rules.ChessRule.ROYAL;
import static org.crownhead.chess.rules.ChessRule.STALEMATE;
import static org.crownhead.chess.rules.ChessRule.WIDTH;
import static org.crownhead.chess.rules.PieceType.KING;
import static org.crownhead.chess.rules.PieceType.PAWN;
import static org.crownhead.spi.Side.BLACK;
import static org.crownhead.spi.Side.WHITE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.crownhead.chess.rules.Betza;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.Movement;
import org.crownhead.chess.rules.PieceType;
import org.crownhead.chess.rules.Region;
import org.crownhead.chess.rules.Verdict;
import org.crownhead.game.Illustration;
import org.crownhead.game.Variant;
import org.crownhead.spi.Layout;

/** Sketches the rules of a rule set that a beginner would not guess: first those that chess lacks. */
public final class ChessIllustrations {
    private static final String ROOK = "rook";
    private static final String KNIGHT = "knight";

    private final Variant<?> variant;
    private final Prose prose;
    private final List<ChessSketch> sketches = new ArrayList<>();
    // The sketches lie around this square, which is d4 in chess.
    private final int file;
    private final int rank;
    private final int lastRank;
    /** The pawn, or what stands in for it. */
    private final String pawn;

    private ChessIllustrations(Variant<?> variant, ChessRuleSet rules) {
        this.variant = variant;
        prose = new Prose(rules);
        file = (rules.get(WIDTH) - 1) / 2;
        rank = (rules.get(HEIGHT) - 1) / 2;
        lastRank = rules.get(HEIGHT) - 1;
        pawn = rules.pieceNames().stream()
                .filter(rules.get(PROMOTION_PAWN_TYPES).white()::contains)
                .findFirst()
                .orElse(rules.pieceNames().get(0));
    }

    /** Takes a variant and the rule set that it plays by. */
    public static List<Illustration> of(Variant<?> variant, ChessRuleSet rules) {
        ChessIllustrations all = new ChessIllustrations(variant, rules);
        rules.get(PIECES).stream().filter(PieceDiagrams::isUnusual).forEach(all::piece);
        all.flag();
        all.captures();
        all.losingPieces();
        all.checks();
        new SpecialMoveSketches(variant, all.prose, all::sketch, all.file, all.pawn).addAll();
        return all.sketches.stream()
                .map(ChessSketch::draw)
                .flatMap(Optional::stream)
                .toList();
    }

    private void piece(PieceType piece) {
        List<Movement> ways = Betza.parse(piece.betza());
        String moves = MovementDescription.of(ways, prose.region(prose.get(DOUBLE_STEP_REGION)));
        ChessSketch sketch = sketch("The " + piece.name() + " " + moves + ".").select(WHITE, piece.name(), file, rank);
        for (Movement way : ways) {
            if (PieceDiagrams.hops(way) && way.files() >= 0 && way.ranks() >= 0) {
                sketch.put(BLACK, pawn, file + 2 * way.files(), rank + 2 * way.ranks());
            } else if (!way.moves()) {
                sketch.put(BLACK, pawn, file + way.files(), rank + way.ranks());
            } else if (variant.layout().square(file + way.files(), rank + way.ranks()) != Layout.NO_SQUARE) {
                sketch.keepFree(file + way.files(), rank + way.ranks());
            }
        }
    }

    private void flag() {
        Region goal = prose.get(FLAG_REGION).white();
        String piece = prose.get(FLAG_PIECE).white();
        if (prose.get(FLAG_COUNT) == 1) {
            SpecialMoveSketches.firstRank(goal, file, lastRank)
                    .ifPresent(arrival -> sketch("Bring " + Prose.one(piece) + " to " + prose.region(goal) + " to win.")
                            .select(WHITE, piece.equals(ANY_PIECE) ? pawn : piece, file, arrival - 1)
                            .click(file, arrival)
                            .mark(goal::contains));
        }
    }

    private void captures() {
        if (prose.get(BLAST)) {
            capture("A capture explodes: the captor goes too, with every piece around but the pawns.", KNIGHT)
                    .put(BLACK, "bishop", file + 1, rank + 1)
                    .put(BLACK, KNIGHT, file - 1, rank + 2)
                    .put(BLACK, pawn, file - 1, rank + 1)
                    .mark((x, y) -> Math.abs(x - file) <= 1 && Math.abs(y - rank - 1) <= 1);
        }
        if (prose.get(MUST_CAPTURE)) {
            capture("If you can capture, you must.", pawn);
        }
        if (prose.get(DROPS)) {
            sketch((prose.get(CAPTURES_TO_HAND) ? "What you capture goes to your hand. " : "")
                            + "Instead of moving, you can drop a piece from your hand on an empty square.")
                    .selectInHand(KNIGHT)
                    .click(file + 1, rank - 1);
        }
    }

    private void losingPieces() {
        if (prose.get(STALEMATE) == Verdict.WINS) {
            sketch("You win when you have no move, so give your pieces away.")
                    .select(WHITE, ROOK, file - 1, rank - 1)
                    .click(file + 1, rank - 1)
                    .put(BLACK, ROOK, file + 1, rank + 2);
        }
        if (prose.get(EXTINCTION).equals(Optional.of(Verdict.LOSES))
                && prose.get(EXTINCTION_TYPES).size() > 1
                && prose.get(EXTINCTION_TYPES).contains("queen")
                && prose.get(EXTINCTION_COUNT) == 0) {
            capture("Take the last enemy piece of a kind to win, such as the only queen.", "queen");
        }
    }

    private void checks() {
        if (!prose.get(ROYAL) && !prose.get(PSEUDO_ROYAL)) {
            capture("There is no check: the king is taken like any other piece.", KING);
        }
        if (prose.get(CHECKS_TO_WIN) > 0) {
            check("Give " + Prose.count(prose.get(CHECKS_TO_WIN), "check") + " to win.");
        }
        if (!prose.get(CHECKING)) {
            check("No move may give check.").forbidden();
        }
        if (prose.rules().changes().isEmpty()) {
            sketch("Checkmate wins: the king is attacked, and no move can save it.")
                    .select(WHITE, ROOK, file, rank + 1)
                    .click(file, lastRank)
                    .put(BLACK, KING, file + 3, lastRank)
                    .put(BLACK, PAWN, file + 2, lastRank - 1)
                    .put(BLACK, PAWN, file + 3, lastRank - 1)
                    .put(BLACK, PAWN, file + 4, lastRank - 1)
                    .mark((x, y) -> x == file + 3 && y == lastRank);
        }
    }

    private ChessSketch capture(String caption, String victim) {
        return sketch(caption)
                .select(WHITE, ROOK, file, rank - 1)
                .keepFree(file, rank)
                .put(BLACK, victim, file, rank + 1)
                .click(file, rank + 1);
    }

    private ChessSketch check(String caption) {
        return sketch(caption)
                .select(WHITE, ROOK, file - 1, rank - 1)
                .click(file + 1, rank - 1)
                .put(BLACK, KING, file + 1, rank + 2)
                .mark((x, y) -> x == file + 1 && y >= rank && y <= rank + 2);
    }

    private ChessSketch sketch(String caption) {
        ChessSketch sketch = new ChessSketch(variant, caption);
        sketches.add(sketch);
        return sketch;
    }
}
