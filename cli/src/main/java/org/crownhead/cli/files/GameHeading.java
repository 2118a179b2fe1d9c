package org.crownhead.cli.files;

import java.util.Map;
import org.crownhead.records.Tags;

/** The line that names a game of a file in a report: its number, its players and its result. */
final class GameHeading {
    private GameHeading() {}

    static String of(long number, Map<String, String> tags) {
        return number + ". " + tags.getOrDefault(Tags.WHITE, "?") + " - " + tags.getOrDefault(Tags.BLACK, "?") + "  "
                + tags.getOrDefault(Tags.RESULT, "*");
    }
}
