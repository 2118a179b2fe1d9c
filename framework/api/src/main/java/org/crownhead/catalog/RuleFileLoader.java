package org.crownhead.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.crownhead.annotation.Internal;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;

/** The service that loads users' rule files as variants of one family. */
public interface RuleFileLoader {
    /** Returns the family whose rules the files hold, such as {@code draughts}. */
    String family();

    /** Returns the file extension in lower case, such as {@code .json}. */
    String extension();

    /**
     * Reads a rule file. A rejected file may be passed again after more variants have been loaded.
     *
     * @param installed the variants loaded so far, which the file may extend
     * @throws BadInputException naming the file, the key and what is allowed
     */
    Variant<?> load(Path file, List<Variant<?>> installed);

    /**
     * Reads a rule file that may hold any number of variants. The catalog calls only this, by default for the one variant
     * of {@link #load}. A file that was rejected or gave a warning may be passed again.
     *
     * @throws BadInputException as {@link #load} does
     */
    default List<Variant<?>> loadAll(Path file, RuleFileContext context) {
        return List.of(load(file, context.installed()));
    }

    /** Returns whether a file is for this loader. Of the loaders for an extension, the first that accepts it reads it. */
    default boolean accepts(Path file, List<Variant<?>> installed) {
        return true;
    }

    /** Returns whether every variant that it gives is known to set up its board, so that the catalog need not try. */
    default boolean checksStarts() {
        return false;
    }

    /** Returns what the web board's workshop needs to edit its files. */
    @Internal
    default Optional<EditableFormat> editableFormat() {
        return Optional.empty();
    }

    /** Returns the text of a working rule file with the given id, for an author to start from. */
    String template(String id);

    /** Returns the text of a working rule file that extends a variant, if this loader's files can extend that one. */
    default Optional<String> template(String id, Variant<?> parent) {
        return Optional.empty();
    }
}
