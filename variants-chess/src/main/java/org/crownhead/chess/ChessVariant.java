package org.crownhead.chess;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.crownhead.game.Variant;
import org.crownhead.spi.Alphabet;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/**
 * Chess, or a game derived from it. A subclass gives its {@link #info} and its {@link #laws}, and gets the board, the
 * moves, the draws, FEN and SAN, the hints for a search and the pieces' art.
 */
public abstract class ChessVariant implements Variant<ChessBoard> {
    // Written at most once a thread, always with an equal immutable value, so the race is harmless.
    private @Nullable Laws knownLaws;
    // Only ever copied, which is far quicker than reading its FEN for each game of a large file.
    private volatile @Nullable ChessBoard knownStart;

    protected ChessVariant() {}

    /** Returns how the game is played. Not asked until it is, so that listing the variants stays quick. */
    protected abstract Laws laws();

    /**
     * Returns false if the material alone makes it certain that a side can never win. The default knows which material
     * can mate, and answers true in a game that can be won in any other way. A search asks too, so be quick.
     */
    protected boolean hasWinningMaterial(ChessBoard board, Side side) {
        return !knownLaws().isWonOnlyByMate() || MatingMaterial.suffices(board, side.ordinal());
    }

    /** Returns what a piece is worth to its owner, as {@link Heuristics#pieceValue} does: the customary values. */
    protected int value(Role role) {
        int pawns = switch (role) {
            case PAWN -> 1;
            case KNIGHT, BISHOP -> 3;
            case ROOK -> 5;
            case QUEEN -> 9;
            case KING -> knownLaws().hasCheck() ? 0 : 3;
        };
        return pawns * Heuristics.UNIT;
    }

    @Override
    public final Layout layout() {
        return Pieces.LAYOUT;
    }

    @Override
    public final ChessBoard newBoard() {
        ChessBoard known = knownStart;
        if (known == null) {
            known = start(knownLaws().start());
            knownStart = known;
        }
        return known.copy();
    }

    @Override
    public final ChessBoard newBoard(RandomGenerator random) {
        List<String> starts = knownLaws().numberedStarts();
        return starts.isEmpty() ? newBoard() : start(starts.get(random.nextInt(starts.size())));
    }

    @Override
    public final MoveGenerator<ChessBoard> moveGenerator() {
        Laws laws = knownLaws();
        LegalMoves legal = new LegalMoves(laws);
        MoveGenerator<ChessBoard> generator = laws.hasCompulsoryCaptures() ? new CompulsoryCaptures(legal) : legal;
        return laws.hasGoal() ? new UntilGoal(laws, generator) : generator;
    }

    @Override
    public final Rules<ChessBoard> rules() {
        return new ChessRules(this);
    }

    @Override
    public final Notation<ChessBoard> notation() {
        return new ChessNotation(knownLaws(), moveGenerator());
    }

    @Override
    public final Heuristics<ChessBoard> heuristics() {
        return new ChessHeuristics(this);
    }

    /** Returns the filing of a game that goes by its id, with the national letters of the pieces. */
    @Override
    public Filing filing() {
        return Filing.of(info().id())
                .withAlphabets(List.of(
                        alphabet("az", "Ş", "V", "T", "F", "A"),
                        alphabet("de", "K", "D", "T", "L", "S"),
                        alphabet("es", "R", "D", "T", "A", "C"),
                        alphabet("fr", "R", "D", "T", "F", "C"),
                        alphabet("ru", "Кр", "Ф", "Л", "С", "К"),
                        alphabet("tr", "Ş", "V", "K", "F", "A")));
    }

    @Override
    public Optional<String> pieceArt(int piece) {
        return Optional.of(PieceArt.svg(piece));
    }

    final Laws knownLaws() {
        Laws known = knownLaws;
        if (known == null) {
            known = laws().consistent();
            knownLaws = known;
        }
        return known;
    }

    private ChessBoard start(String fen) {
        return FenReader.read(knownLaws(), fen, warning -> {});
    }

    private static Alphabet alphabet(String language, String... letters) {
        return new Alphabet(language, List.of("K", "Q", "R", "B", "N"), List.of(letters));
    }
}
