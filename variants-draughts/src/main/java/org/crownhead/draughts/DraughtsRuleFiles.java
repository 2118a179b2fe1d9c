package org.crownhead.draughts;

import java.util.List;
import java.util.Optional;
import org.crownhead.catalog.RuleFileContext;
import org.crownhead.draughts.DraughtsVariant.Labels;
import org.crownhead.draughts.board.DraughtsSetup;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.notation.PdnFenWriter;
import org.crownhead.draughts.notation.SquareNames;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.draughts.rules.DraughtsRuleSetReader;
import org.crownhead.draughts.rules.DraughtsRuleSetWriter;
import org.crownhead.draughts.rules.RulesDescription;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.rulefile.EditableRuleFiles;
import org.crownhead.rulefile.FamilyLoader;
import org.crownhead.rulefile.RuleFile;
import org.crownhead.rulefile.RuleFileFamily;
import org.crownhead.rulefile.RuleFileValue;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

/** Loads users' games of draughts from JSON rule files. */
public final class DraughtsRuleFiles extends FamilyLoader {
    private static final List<String> KEYS = List.of(
            "gameType",
            "otherGameTypes",
            "uciName",
            "rank",
            "group",
            "featured",
            "board",
            "start",
            "firstMove",
            "noMove",
            "fewestPieces",
            "crowningWins",
            "men",
            "kings",
            "capture",
            "draws",
            "notation");
    private static final RuleFileFamily FILES =
            new RuleFileFamily(DraughtsVariant.FAMILY, KEYS, DraughtsVariant.class::isInstance);

    public DraughtsRuleFiles() {
        super(new EditableRuleFiles(
                FILES,
                DraughtsRuleFiles.class.getResource("rule-file.schema.json"),
                DraughtsRuleFiles::readPlayable,
                variant -> variant instanceof DraughtsVariant draughts
                        ? Optional.of(DraughtsRuleSetWriter.write(
                                draughts.ruleSet(), draughts.newGame().position()))
                        : Optional.empty()));
    }

    private static Variant<?> readPlayable(String name, String text, RuleFileContext context) {
        RuleFile parsed = FILES.parse(name, text, context);
        DraughtsVariant variant = read(parsed, context);
        if (Position.start(variant).outcome().isPresent()) {
            throw parsed.root()
                    .get(variant.ruleSet().board().hasRows() ? "board" : "start")
                    .error("the game would be over before its first move; "
                            + "give the men more room, or other directions in \"men.step\"");
        }
        return variant;
    }

    @Override
    public String template(String id) {
        VariantInfo.requireId(id);
        return DraughtsResources.text("template.json").replace("{id}", id);
    }

    /** Reads the text of a file, which may extend any installed game of draughts. */
    static DraughtsVariant read(String name, String text, List<Variant<?>> installed) {
        RuleFileContext context = RuleFileContext.of(installed);
        return read(FILES.parse(name, text, context), context);
    }

    static DraughtsVariant read(RuleFileValue root, RuleFileContext context) {
        return read(FILES.read(root, context), context);
    }

    private static DraughtsVariant read(RuleFile file, RuleFileContext context) {
        RuleFileValue root = file.root();
        Optional<DraughtsVariant> parent = file.parent().map(DraughtsVariant.class::cast);
        DraughtsRuleSet rules = DraughtsRuleSetReader.read(
                root, parent.map(DraughtsVariant::ruleSet).orElse(DraughtsRuleSetReader.DEFAULTS));
        Geometry geometry = new Geometry(rules.board());
        DraughtsSetup start = new DraughtsStartReader(root, rules, geometry).read(parent);
        VariantInfo info = file.info(() -> RulesDescription.of(
                rules,
                () -> PdnFenWriter.write(
                        start, new SquareNames(geometry, rules.notation().squares()))));
        List<String> otherGameTypes = root.get("otherGameTypes").list("numbers").stream()
                .map(number -> Integer.toString(number.intValue(1, 999)))
                .toList();
        Labels labels = new Labels(info, filing(file, rules, context), file.listing(), otherGameTypes);
        return new DraughtsVariant(labels, rules, geometry, start, file.parent());
    }

    private static Filing filing(RuleFile file, DraughtsRuleSet rules, RuleFileContext context) {
        Filing.ResultStyle onePoint = rules.firstMove() == Side.BLACK
                ? Filing.ResultStyle.ONE_POINT_BLACK_FIRST
                : Filing.ResultStyle.ONE_POINT;
        Filing filing = file.filing()
                .withFormat(Filing.Format.PDN)
                .withResults(rules.notation().twoPointWin() ? Filing.ResultStyle.TWO_POINTS : onePoint);
        RuleFileValue gameType = file.root().get("gameType");
        if (!gameType.isPresent()) {
            return filing;
        }
        int number = gameType.intValue(1, 999);
        for (Variant<?> other : context.installed()) {
            // A built-in game that gives up its id to a user's gives up its number too.
            if (other.filing().gameType().orElse(0) == number
                    && context.isTaken().test(other.info().id())) {
                throw gameType.error(other.info().name() + " has the number " + number
                        + " already; leave it out, and games are filed under the id");
            }
        }
        return filing.withGameType(number).withTagName("");
    }
}
