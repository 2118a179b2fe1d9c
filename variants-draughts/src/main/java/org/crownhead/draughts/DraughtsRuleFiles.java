package org.crownhead.draughts;

import java.nio.file.Path;
import java.util.List;
import org.crownhead.catalog.RuleFileLoader;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.VariantInfo;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/** Loads users' games of draughts from JSON rule files. */
public final class DraughtsRuleFiles implements RuleFileLoader {
    private static final int MOST_BYTES = 1 << 16;

    @Override
    public String family() {
        return DraughtsVariant.FAMILY;
    }

    @Override
    public String extension() {
        return ".json";
    }

    @Override
    public Variant<?> load(Path file, List<Variant<?>> installed) {
        DraughtsVariant variant = RuleFile.read(file.toString(), TextFiles.read(file, MOST_BYTES), installed);
        int men = Long.bitCount(variant.newBoard().us());
        if (men > variant.ruleSet().mostPieces()) {
            throw new BadInputException(
                    file + ": \"board.rows\": each side would have " + men + " men; under these rules the limit is "
                            + variant.ruleSet().mostPieces());
        }
        if (Position.start(variant).outcome().isPresent()) {
            throw new BadInputException(file + ": \"board\": the game would be over before its first move; "
                    + "give the men more room, or other directions in \"men.step\"");
        }
        return variant;
    }

    @Override
    public String template(String id) {
        VariantInfo.requireId(id);
        return Resources.text("template.json").replace("{id}", id);
    }
}
