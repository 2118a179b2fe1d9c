package org.crownhead.catalog;

import java.util.Map;
import java.util.Optional;
import org.crownhead.annotation.Internal;
import org.crownhead.game.Variant;

/** What an editor needs of a family's JSON rule files, whose text it holds in memory. */
@Internal
public interface EditableFormat {
    /** Returns the files' JSON Schema. */
    String schema();

    /** As {@link RuleFileLoader#accepts}. */
    boolean accepts(String name, String text, RuleFileContext context);

    /** As {@link RuleFileLoader#load}. */
    Variant<?> read(String name, String text, RuleFileContext context);

    /** Returns every rule of a variant as a file would state it, in maps and lists, if a file can extend it. */
    Optional<Map<String, Object>> rulesOf(Variant<?> variant);
}
