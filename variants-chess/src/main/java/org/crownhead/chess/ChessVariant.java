package org.crownhead.chess;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.crownhead.chess.art.PieceArt;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.description.ChessIllustrations;
import org.crownhead.chess.endgame.OrthodoxTableSupport;
import org.crownhead.chess.endings.CommonEndings;
import org.crownhead.chess.endings.Goals;
import org.crownhead.chess.movegen.CompulsoryCaptureFilter;
import org.crownhead.chess.movegen.LegalMoveGenerator;
import org.crownhead.chess.notation.ChessNotation;
import org.crownhead.chess.notation.NationalLetters;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.OrthodoxRules;
import org.crownhead.chess.rules.Verdict;
import org.crownhead.chess.winnability.MatingMaterial;
import org.crownhead.game.Illustration;
import org.crownhead.game.Variant;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.crownhead.spi.TableSupport;
import org.jspecify.annotations.Nullable;

/**
 * Chess, or a game derived from it. A subclass gives its {@link #info} and its {@link #laws}, and gets the board, the
 * moves, the draws, FEN and SAN, the hints for a search and the pieces' art.
 */
public abstract class ChessVariant implements Variant<ChessBoard>, Cloneable {
    /** The laws, and what the hot paths need of them. */
    private record Definition(
            Laws laws,
            ChessRuleSet ruleSet,
            OrthodoxRules orthodoxRules,
            CommonEndings endings,
            MoveGenerator<ChessBoard> generator,
            Notation<ChessBoard> notation,
            boolean isWonOnlyByMate) {
        static Definition of(Laws laws) {
            ChessRuleSet rules = laws.ruleSet();
            boolean isWonOnlyByMate = rules.get(ChessRule.ROYAL)
                    && rules.get(ChessRule.STALEMATE) == Verdict.DRAWS
                    && laws.goals().isEmpty();
            OrthodoxRules orthodox = OrthodoxRules.of(rules);
            MoveGenerator<ChessBoard> generator = generator(orthodox, laws.goals());
            Notation<ChessBoard> notation =
                    ChessNotation.orthodox(rules, generator, fields -> new ChessBoard(fields, orthodox));
            return new Definition(
                    laws, rules, orthodox, new CommonEndings(rules), generator, notation, isWonOnlyByMate);
        }

        private static MoveGenerator<ChessBoard> generator(OrthodoxRules rules, Goals<ChessBoard> goals) {
            LegalMoveGenerator<ChessBoard> legal = new LegalMoveGenerator<>(rules);
            MoveGenerator<ChessBoard> generator =
                    rules.hasCompulsoryCaptures() ? new CompulsoryCaptureFilter<>(legal) : legal;
            return goals.isEmpty() ? generator : new GoalFilter(goals, generator);
        }
    }

    // Written at most once per thread, always with an equal immutable value, so the race is harmless.
    private @Nullable Definition definition;
    // Only ever copied, which is far quicker than reading its FEN for each game of a large file.
    private volatile @Nullable ChessBoard cachedStart;

    private @Nullable ChessVariant chess960;

    protected ChessVariant() {}

    /** Returns the rules of the game. Called on first use, so that listing the variants stays quick. */
    protected abstract Laws laws();

    /**
     * Returns false if the material alone makes it certain that a side can never win. The default tests for mating
     * material, and returns true in a game that can also be won in another way. The search calls this, so it must be
     * fast.
     */
    protected boolean hasWinningMaterial(ChessBoard board, Side side) {
        return !isWonOnlyByMate() || MatingMaterial.isSufficient(board, side.ordinal());
    }

    /** Returns what a piece is worth to its owner, as {@link Heuristics#pieceValue} does: the customary values. */
    protected int value(Role role) {
        int pawns = switch (role) {
            case PAWN -> 1;
            case KNIGHT, BISHOP -> 3;
            case ROOK -> 5;
            case QUEEN -> 9;
            case KING -> orthodoxRules().hasCheck() ? 0 : 3;
        };
        return pawns * Heuristics.UNIT;
    }

    @Override
    public final Layout layout() {
        return ChessPieces.LAYOUT;
    }

    @Override
    public final ChessBoard newBoard() {
        ChessBoard cached = cachedStart;
        if (cached == null) {
            cached = start(ruleSet().get(ChessRule.START));
            cachedStart = cached;
        }
        return cached.copy();
    }

    @Override
    public final ChessBoard newBoard(RandomGenerator random) {
        List<String> starts = orthodoxRules().numberedStarts();
        return starts.isEmpty() ? newBoard() : start(starts.get(random.nextInt(starts.size())));
    }

    @Override
    public final MoveGenerator<ChessBoard> moveGenerator() {
        return definition().generator();
    }

    @Override
    public final Rules<ChessBoard> rules() {
        return new ChessRules(this);
    }

    @Override
    public final Notation<ChessBoard> notation() {
        return definition().notation();
    }

    @Override
    public final Heuristics<ChessBoard> heuristics() {
        return new ChessHeuristics(this);
    }

    /** Returns the support for tables, which hold only if each {@link Goal} depends on the position alone. */
    @Override
    public Optional<TableSupport<ChessBoard>> tableSupport() {
        return Optional.of(new OrthodoxTableSupport<>(ruleSet(), newBoard(), goals().hasCustom()));
    }

    /** Returns a filing under the variant's id, with the national piece letters. */
    @Override
    public Filing filing() {
        return Filing.of(info().id()).withAlphabets(NationalLetters.ALPHABETS);
    }

    @Override
    public Optional<String> pieceArt(int piece) {
        return Optional.of(PieceArt.svg(ChessRule.PIECES.standard(), piece));
    }

    @Override
    public List<Illustration> illustrations() {
        return ChessIllustrations.of(this, ruleSet());
    }

    @Override
    public synchronized Optional<Variant<ChessBoard>> withChess960Castling() {
        if (chess960 == null && orthodoxRules().hasCastling()) {
            chess960 = orthodoxRules().chess960()
                    ? this
                    : withLaws(definition().laws().withCastling(Laws.Castling.ANY_FILE));
        }
        return Optional.ofNullable(chess960);
    }

    final ChessRuleSet ruleSet() {
        return definition().ruleSet();
    }

    final OrthodoxRules orthodoxRules() {
        return definition().orthodoxRules();
    }

    final CommonEndings endings() {
        return definition().endings();
    }

    final Goals<ChessBoard> goals() {
        return definition().laws().goals();
    }

    /** Returns whether mate is the only way to win, so that the dead-position tests of chess apply. */
    final boolean isWonOnlyByMate() {
        return definition().isWonOnlyByMate();
    }

    private Definition definition() {
        Definition cached = definition;
        if (cached == null) {
            cached = Definition.of(laws());
            definition = cached;
        }
        return cached;
    }

    /** A clone keeps whatever a subclass overrides, and the class beside which its weights ship. */
    private ChessVariant withLaws(Laws laws) {
        try {
            ChessVariant variant = (ChessVariant) super.clone();
            variant.definition = Definition.of(laws);
            variant.cachedStart = null;
            return variant;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    private ChessBoard start(String fen) {
        return notation().readPosition(fen, warning -> {});
    }
}
