package org.crownhead.rulefile;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.crownhead.catalog.RuleFileContext;
import org.crownhead.game.Variant;
import org.crownhead.spi.VariantInfo;
import org.crownhead.text.TextFiles;

/**
 * A family of games that JSON rule files state.
 *
 * @param keys the top-level keys that its files may have, beside the common ones
 * @param isMember whether its files can extend a variant
 */
public record RuleFileFamily(String name, List<String> keys, Predicate<Variant<?>> isMember) {
    /** The family of a file that names neither a family nor a parent. */
    private static final String DEFAULT = "draughts";

    static final int MAX_BYTES = 1 << 16;
    private static final String TEMPLATE = """
            {
              "version": 1,
              "id": "%1$s",
              "extends": "%2$s",
              "name": "%1$s",
              "summary": "My variant of %2$s"
            }
            """;

    /** Returns the text of a user's file. */
    public static String text(Path file) {
        return TextFiles.read(file, MAX_BYTES);
    }

    /** Returns whether a file is of this family, by its key {@code family} or else by what it extends. */
    public boolean includes(Path file, List<Variant<?>> installed) {
        return includes(file.toString(), text(file), installed);
    }

    boolean includes(String fileName, String text, List<Variant<?>> installed) {
        RuleFileValue root = new RuleFileSource(fileName, text).parse();
        if (root.get("family").isPresent()) {
            return root.get("family").text().equals(name);
        }
        if (!root.get("extends").isPresent()) {
            return name.equals(DEFAULT);
        }
        return RuleFileContext.of(installed).findAll(RuleFile.parentId(root)).stream()
                .anyMatch(isMember);
    }

    /** Returns the text of a file that extends a variant and changes nothing yet, if that is of this family. */
    public Optional<String> template(String id, Variant<?> parent) {
        return isMember.test(parent) ? Optional.of(template(id, parent.info().id())) : Optional.empty();
    }

    /** Returns the text of a file that extends the variant with an id and changes nothing yet. */
    public static String template(String id, String parentId) {
        VariantInfo.requireId(id);
        return TEMPLATE.formatted(id, parentId);
    }

    /** Parses a file, and checks its version, its ids, its parent and that it has no keys of another family. */
    public RuleFile parse(String fileName, String text, RuleFileContext context) {
        return read(new RuleFileSource(fileName, text).parse(), context);
    }

    /** As {@link #parse}, for a file whose JSON has been read. */
    public RuleFile read(RuleFileValue root, RuleFileContext context) {
        return new RuleFile(root, this, context);
    }
}
