package org.crownhead.chess;

import org.crownhead.annotation.Internal;
import org.crownhead.catalog.RuleFileContext;
import org.crownhead.chess.files.ChessRuleFile;
import org.crownhead.chess.files.ChessRuleSetWriter;
import org.crownhead.chess.validation.RuleSetException;
import org.crownhead.chess.validation.RuleSetValidator;
import org.crownhead.game.Variant;
import org.crownhead.rulefile.EditableRuleFiles;
import org.crownhead.rulefile.FamilyLoader;
import org.crownhead.rulefile.RuleFileFamily;
import org.crownhead.rulefile.RuleFileValue;

/** Loads games of the chess family from JSON rule files. */
@Internal
public final class ChessRuleFiles extends FamilyLoader {
    /** The family of these files. */
    public static final RuleFileFamily FILES = ChessRuleFile.family(RuleSetVariants::ruleSetOf);

    public ChessRuleFiles() {
        super(new EditableRuleFiles(
                FILES,
                ChessRuleFiles.class.getResource("chess-rule-file.schema.json"),
                ChessRuleFiles::read,
                variant -> RuleSetVariants.ruleSetOf(variant).map(ChessRuleSetWriter::write)));
    }

    @Override
    public String template(String id) {
        return RuleFileFamily.template(id, FILES.name());
    }

    /** Reads the text of a user's file, and refuses rules that make no game or not the one that was meant. */
    public static Variant<?> read(String name, String text, RuleFileContext context) {
        ChessRuleFile file = ChessRuleFile.read(name, text, context, RuleSetVariants::ruleSetOf);
        try {
            return RuleSetValidator.strict(file.rules(), file.statedRules(), () -> variant(file));
        } catch (RuleSetException e) {
            throw file.locate(e);
        }
    }

    /** Reads a built-in file, which the tests validate instead of every start. */
    public static Variant<?> readTrusted(RuleFileValue root, RuleFileContext context) {
        return variant(ChessRuleFile.read(FILES.read(root, context), context, RuleSetVariants::ruleSetOf));
    }

    private static Variant<?> variant(ChessRuleFile file) {
        return RuleSetVariants.of(
                new VariantHeader(file.info(), file.filing(), file.listing(), file.tagAliases(), file.parent()),
                file.rules());
    }
}
