package org.crownhead.draughts;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.DraughtsPieces;
import org.crownhead.draughts.board.DraughtsSetup;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.endgame.DraughtsDrills;
import org.crownhead.draughts.endgame.DraughtsTableSupport;
import org.crownhead.draughts.movegen.DraughtsGenerator;
import org.crownhead.draughts.notation.DraughtsNotation;
import org.crownhead.draughts.notation.SquareNames;
import org.crownhead.draughts.rules.CanonicalRules;
import org.crownhead.draughts.rules.DraughtsIllustrations;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.game.EndgameDrill;
import org.crownhead.game.Illustration;
import org.crownhead.game.Variant;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Listing;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.crownhead.spi.TableSupport;
import org.crownhead.spi.VariantInfo;
import org.jspecify.annotations.Nullable;

/** The variant that one rule file describes. Its tables and its generator are built on first use. */
final class DraughtsVariant implements Variant<DraughtsBoard> {
    static final String FAMILY = "draughts";

    private record Parts(
            DraughtsGenerator generator,
            DraughtsRules rules,
            DraughtsNotation notation,
            DraughtsHeuristics heuristics) {}

    /** What a rule file says of a game besides its rules. */
    record Labels(VariantInfo info, Filing filing, Listing listing, List<String> tagAliases) {}

    private final Labels labels;
    private final DraughtsRuleSet ruleSet;
    private final Geometry geometry;
    private final DraughtsSetup start;
    private final Optional<Variant<?>> parent;
    private final SquareNames names;
    private final Layout layout;
    private volatile @Nullable Parts parts;

    DraughtsVariant(
            Labels labels,
            DraughtsRuleSet ruleSet,
            Geometry geometry,
            DraughtsSetup start,
            Optional<Variant<?>> parent) {
        this.labels = labels;
        this.ruleSet = ruleSet;
        this.geometry = geometry;
        this.start = start;
        this.parent = parent;
        this.names = new SquareNames(geometry, ruleSet.notation().squares());
        this.layout = names.layout();
    }

    DraughtsSetup start() {
        return start;
    }

    DraughtsRuleSet ruleSet() {
        return ruleSet;
    }

    @Override
    public VariantInfo info() {
        return labels.info();
    }

    @Override
    public Optional<Variant<?>> parent() {
        return parent;
    }

    @Override
    public Filing filing() {
        return labels.filing();
    }

    @Override
    public Listing listing() {
        return labels.listing();
    }

    @Override
    public List<String> tagAliases() {
        return labels.tagAliases();
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public DraughtsBoard newBoard() {
        return DraughtsBoard.of(geometry, ruleSet, start);
    }

    @Override
    public MoveGenerator<DraughtsBoard> moveGenerator() {
        return parts().generator();
    }

    @Override
    public Rules<DraughtsBoard> rules() {
        return parts().rules();
    }

    @Override
    public Notation<DraughtsBoard> notation() {
        return parts().notation();
    }

    @Override
    public Heuristics<DraughtsBoard> heuristics() {
        return parts().heuristics();
    }

    @Override
    public Optional<TableSupport<DraughtsBoard>> tableSupport() {
        return Optional.of(new DraughtsTableSupport(ruleSet, geometry, layout));
    }

    @Override
    public List<EndgameDrill> endgameDrills() {
        return DraughtsDrills.of(ruleSet);
    }

    @Override
    public Optional<String> pieceArt(int piece) {
        Piece drawn = DraughtsPieces.ALL.get(piece);
        return Optional.of(DraughtsResources.text(
                (drawn.side() == Side.WHITE ? "art/white-" : "art/black-") + drawn.name() + ".svg"));
    }

    @Override
    public List<Illustration> illustrations() {
        return DraughtsIllustrations.of(this, ruleSet);
    }

    @Override
    public Map<String, String> canonicalRules() {
        return CanonicalRules.of(ruleSet);
    }

    @Override
    public String toString() {
        return info().id();
    }

    private Parts parts() {
        Parts cached = parts;
        return cached == null ? buildParts() : cached;
    }

    private synchronized Parts buildParts() {
        Parts cached = parts;
        if (cached == null) {
            DraughtsGenerator generator = DraughtsGenerator.of(ruleSet, geometry);
            cached = new Parts(
                    generator,
                    new DraughtsRules(ruleSet, geometry, generator),
                    new DraughtsNotation(ruleSet, geometry, names, generator),
                    DraughtsHeuristics.of(ruleSet, geometry, generator));
            parts = cached;
        }
        return cached;
    }
}
