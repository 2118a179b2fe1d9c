package org.crownhead.arena.schedule;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.crownhead.annotation.Internal;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/** The tournament format. */
public enum Format {
    /** Every player meets every other. */
    ROUND_ROBIN,
    /** The first player meets each of the others. */
    GAUNTLET,
    /** In each round, players with similar points meet. */
    SWISS,
    /** The winners of each round go on to the next. The players are seeded in their order. */
    KNOCKOUT;

    /** Returns the format with an {@link #id}, in any case, or throws a {@link BadInputException}. */
    @Internal
    public static Format parse(String id) {
        List<String> ids = Stream.of(values()).map(Format::id).toList();
        int index = ids.indexOf(id.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new BadInputException(
                    "no format \"" + Printable.excerpt(id) + "\"" + Suggestion.adviceOn(id, ids, "the formats"));
        }
        return values()[index];
    }

    /** Returns the name that users type, such as {@code round-robin}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
