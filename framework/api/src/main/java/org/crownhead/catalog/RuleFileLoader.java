package org.crownhead.catalog;

import java.nio.file.Path;
import java.util.List;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;

/** The service through which a family of games turns users' rule files into variants. */
public interface RuleFileLoader {
    /** Returns the family whose rules the files hold, such as {@code draughts}. */
    String family();

    /** Returns the ending of the files' names, in lower case, such as {@code .json}. */
    String extension();

    /**
     * Reads a rule file. A file that is refused may be offered again, once more variants are installed.
     *
     * @param installed the variants loaded so far, which the file may build on
     * @throws BadInputException naming the file, the key and what is allowed
     */
    Variant<?> load(Path file, List<Variant<?>> installed);

    /** Returns the text of a working rule file with the given id, for an author to start from. */
    String template(String id);
}
