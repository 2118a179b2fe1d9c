package org.crownhead.chess;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.crownhead.chess.art.PieceArt;
import org.crownhead.chess.board.ChessLayouts;
import org.crownhead.chess.description.ChessIllustrations;
import org.crownhead.chess.description.PieceDiagrams;
import org.crownhead.chess.endgame.GeneralTableSupport;
import org.crownhead.chess.general.AddedRules;
import org.crownhead.chess.general.GeneralBoard;
import org.crownhead.chess.general.GeneralRules;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.heuristics.GeneralHeuristics;
import org.crownhead.chess.notation.ChessNotation;
import org.crownhead.chess.rules.CanonicalChessRules;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.game.Illustration;
import org.crownhead.game.Variant;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Listing;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.Notation;
import org.crownhead.spi.PieceDiagram;
import org.crownhead.spi.Rules;
import org.crownhead.spi.TableSupport;
import org.crownhead.spi.VariantInfo;
import org.jspecify.annotations.Nullable;

/** The variant of any rule set, on the general board. It builds nothing until it is used. */
final class GeneralVariant implements Variant<GeneralBoard> {
    /** What is built from the rule set for playing. */
    private record Compiled(GeneralRules rules, Notation<GeneralBoard> notation) {}

    private final VariantHeader header;
    private final ChessRuleSet rules;
    private final AddedRules added;

    private @Nullable Layout layout;
    private @Nullable Compiled compiled;
    private @Nullable GeneralHeuristics heuristics;
    // Only ever copied, which is far quicker than reading its FEN for each game of a large file.
    private @Nullable GeneralBoard start;
    private @Nullable GeneralVariant chess960;

    GeneralVariant(VariantHeader header, ChessRuleSet rules, AddedRules added) {
        this.added = added;
        this.header = header;
        this.rules = rules;
    }

    @Override
    public VariantInfo info() {
        return header.info();
    }

    @Override
    public Filing filing() {
        return header.filing();
    }

    @Override
    public Listing listing() {
        return header.listing();
    }

    @Override
    public List<String> tagAliases() {
        return header.tagAliases();
    }

    @Override
    public Optional<Variant<?>> parent() {
        return header.parent();
    }

    @Override
    public synchronized Layout layout() {
        if (layout == null) {
            layout = ChessLayouts.of(rules);
        }
        return layout;
    }

    @Override
    public synchronized GeneralBoard newBoard() {
        if (start == null) {
            start = read(rules.get(ChessRule.START));
        }
        return start.copy();
    }

    @Override
    public GeneralBoard newBoard(RandomGenerator random) {
        List<String> starts = rules.get(ChessRule.NUMBERED_STARTS);
        return starts.isEmpty() ? newBoard() : read(starts.get(random.nextInt(starts.size())));
    }

    @Override
    public MoveGenerator<GeneralBoard> moveGenerator() {
        return compiled().rules().generator();
    }

    @Override
    public Rules<GeneralBoard> rules() {
        return compiled().rules();
    }

    @Override
    public Notation<GeneralBoard> notation() {
        return compiled().notation();
    }

    @Override
    public synchronized Heuristics<GeneralBoard> heuristics() {
        if (heuristics == null) {
            heuristics = new GeneralHeuristics(compiled().rules());
        }
        return heuristics;
    }

    @Override
    public Optional<TableSupport<GeneralBoard>> tableSupport() {
        return Optional.of(new GeneralTableSupport(layout(), newBoard(), !added.equals(AddedRules.NONE)));
    }

    @Override
    public Optional<String> pieceArt(int piece) {
        return Optional.of(PieceArt.svg(rules.get(ChessRule.PIECES), piece));
    }

    @Override
    public List<PieceDiagram> pieceDiagrams() {
        return PieceDiagrams.of(rules);
    }

    @Override
    public List<Illustration> illustrations() {
        return ChessIllustrations.of(this, rules);
    }

    @Override
    public Map<String, String> canonicalRules() {
        return CanonicalChessRules.of(rules);
    }

    @Override
    public synchronized Optional<Variant<GeneralBoard>> withChess960Castling() {
        if (chess960 == null && rules.get(ChessRule.CASTLING)) {
            chess960 = rules.get(ChessRule.CHESS960)
                    ? this
                    : new GeneralVariant(header, rules.with(ChessRule.CHESS960, true), added);
        }
        return Optional.ofNullable(chess960);
    }

    @Override
    public String toString() {
        return info().id();
    }

    /** Returns the rule set, unless there are rules in Java that it lacks. */
    Optional<ChessRuleSet> ruleSet() {
        return added.equals(AddedRules.NONE) ? Optional.of(rules) : Optional.empty();
    }

    private synchronized Compiled compiled() {
        if (compiled == null) {
            GameTables tables = new GameTables(rules);
            GeneralRules general = new GeneralRules(tables, added);
            compiled = new Compiled(
                    general,
                    new ChessNotation<>(
                            rules,
                            layout(),
                            general.generator(),
                            general,
                            fields -> new GeneralBoard(tables, added.newHooks(), fields)));
        }
        return compiled;
    }

    private GeneralBoard read(String fen) {
        return notation().readPosition(fen, warning -> {});
    }
}
