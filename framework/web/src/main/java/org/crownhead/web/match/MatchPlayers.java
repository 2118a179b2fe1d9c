package org.crownhead.web.match;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.crownhead.play.Pairing;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/** The only players that a request can start, since a player's settings can start programs and open files. */
final class MatchPlayers {
    private static final Map<String, String> SPECS = new LinkedHashMap<>();

    static {
        for (int level = 1; level <= Pairing.MAX_LEVEL; level++) {
            SPECS.put("Level " + level, Pairing.aiAtLevel(level) + ",name=Level " + level);
        }
        SPECS.put("MCTS", "mcts:name=MCTS");
        SPECS.put("Random", "random:name=Random");
        SPECS.put("Alpha-beta", "alphabeta:name=Alpha-beta");
    }

    private MatchPlayers() {}

    static List<String> names() {
        return List.copyOf(SPECS.keySet());
    }

    static String spec(String name) {
        String spec = SPECS.get(name);
        if (spec == null) {
            throw new BadInputException("unknown player \"" + Printable.excerpt(name) + "\""
                    + Suggestion.adviceOn(name, SPECS.keySet(), "the players"));
        }
        return spec;
    }

    static boolean areListed(List<String> specs) {
        return SPECS.values().containsAll(specs);
    }
}
