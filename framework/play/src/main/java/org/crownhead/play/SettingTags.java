package org.crownhead.play;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.crownhead.game.Drill;
import org.crownhead.game.Variant;
import org.crownhead.play.drill.Drills;

/** Writes and reads the tags by which a resumed game is still a drill, and still strict. */
public final class SettingTags {
    private static final String DRILL = "Drill";
    private static final String STRICT = "Strict";
    private static final String YES = "1";

    private SettingTags() {}

    /** Returns the tags of a new game, with those of its players. */
    public static Map<String, String> of(Pairing pairing, boolean isStrict, Optional<Drill> drill) {
        Map<String, String> tags = new LinkedHashMap<>(PlayerTags.of(pairing));
        drill.ifPresent(it -> tags.put(DRILL, it.id()));
        if (isStrict) {
            tags.put(STRICT, YES);
        }
        return tags;
    }

    /** Returns the id of the drill that a game is. Another program's tag of that name is ignored. */
    public static Optional<String> drill(Variant<?> variant, Map<String, String> tags) {
        return Optional.ofNullable(tags.get(DRILL))
                .filter(id -> Drills.tasks(variant).containsKey(id));
    }

    public static boolean isStrict(Map<String, String> tags) {
        return YES.equals(tags.get(STRICT));
    }
}
