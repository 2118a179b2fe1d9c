package org.crownhead.cluster;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/**
 * Turns a player that came from the network into one that this worker will create. Any text may be a command or a path,
 * so only numbers pass unasked; the rest is looked up in the worker's own settings, or must be open there.
 */
final class HouseRules {
    static final String COMMAND = "cmd";

    private static final String NAME = "name";
    private static final Set<String> WORKERS_OWN = Set.of("args", "dir");

    /** Even a number is a path to an engine's option such as a log file. */
    private static final String ENGINE_OPTION = "option.";

    private static final Pattern PLAIN = Pattern.compile("[+-]?\\d+(\\.\\d+)?|true|false");

    private final ClusterSettings settings;
    private final WeightsShelf weights;

    HouseRules(ClusterSettings settings, WeightsShelf weights) {
        this.settings = settings;
        this.weights = weights;
    }

    /** Returns a player with other settings, which errors still call by the name that its user knows. */
    static PlayerSpec renamed(PlayerSpec player, Map<String, String> values) {
        Map<String, String> named = new LinkedHashMap<>(values);
        named.remove(NAME);
        named.put(NAME, player.name().strip());
        return PlayerSpec.of(player.kind(), named);
    }

    /**
     * Returns the player as this worker creates it.
     *
     * @throws BadInputException if it may not
     */
    PlayerSpec admit(PlayerSpec asked) {
        Map<String, String> values = new LinkedHashMap<>();
        String engine = asked.values().get(COMMAND);
        if (engine != null) {
            values.putAll(engine(engine, asked.kind()).values());
        }
        asked.values().forEach((key, value) -> {
            if (key.equals(WeightsShelf.SETTING)) {
                values.put(key, weights.find(value));
            } else if (!key.equals(COMMAND) && !key.equals(NAME)) {
                requireAllowed(key, value);
                values.put(key, value);
            }
        });
        return renamed(asked, values);
    }

    private PlayerSpec engine(String name, String kind) {
        PlayerSpec engine = settings.engines().get(name);
        if (engine == null) {
            Set<String> names = settings.engines().keySet();
            throw new BadInputException("\"engines\" in its " + ClusterFolder.SETTINGS + " does not name \""
                    + Printable.excerpt(name) + "\""
                    + (names.isEmpty() ? "" : Suggestion.adviceOn(name, names, "its engines")));
        }
        if (!engine.kind().equals(kind)) {
            throw new BadInputException("its engine \"" + Printable.excerpt(name) + "\" is a player " + engine.kind()
                    + ", not " + Printable.excerpt(kind));
        }
        return engine;
    }

    private void requireAllowed(String key, String value) {
        if (WORKERS_OWN.contains(key)) {
            throw new BadInputException(
                    "a match cannot set " + key + ": give it in \"engines\" in the worker's " + ClusterFolder.SETTINGS);
        }
        if (!value.equals(Printable.line(value))) {
            throw new BadInputException(Printable.excerpt(key) + " holds a control character");
        }
        boolean isPlain = !key.startsWith(ENGINE_OPTION) && PLAIN.matcher(value).matches();
        if (!isPlain && settings.open().stream().noneMatch(key::equalsIgnoreCase)) {
            throw new BadInputException("\"open\" in its " + ClusterFolder.SETTINGS + " does not list \""
                    + Printable.excerpt(key) + "\", which might name a file");
        }
    }
}
