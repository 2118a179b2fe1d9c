package org.crownhead.cluster.worker;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.crownhead.cluster.config.ClusterSettings;
import org.crownhead.player.ClockKeys;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/**
 * Validates a player spec from the network and resolves it for this worker. Any string could be a command or a path, so
 * only numbers, booleans and clocks pass freely; anything else must come from the worker's settings or be open in them.
 */
public final class PlayerSpecPolicy {
    private static final String NAME = "name";
    private static final Set<String> WORKER_ONLY_SETTINGS = Set.of("args", "dir");

    /** The kind that connects to an address, which it has by default and which a mere number can change. */
    private static final String CONNECTING_KIND = "dxp";

    private static final Set<String> ADDRESS_SETTINGS = Set.of("host", "port", "connections");

    /** The prefix of engine options. Even a number is unsafe there, since it could name a log file. */
    private static final String ENGINE_OPTION = "option.";

    private static final Pattern NUMBER_OR_BOOLEAN = Pattern.compile("[+-]?\\d+(\\.\\d+)?|true|false");

    private final ClusterSettings settings;
    private final WeightsStore weights;

    public PlayerSpecPolicy(ClusterSettings settings, WeightsStore weights) {
        this.settings = settings;
        this.weights = weights;
    }

    /** Returns a player with other settings and the same display name, which error messages use. */
    static PlayerSpec withValues(PlayerSpec player, Map<String, String> values) {
        Map<String, String> named = new LinkedHashMap<>(values);
        named.remove(NAME);
        named.put(NAME, player.name().strip());
        return PlayerSpec.of(player.kind(), named);
    }

    /**
     * Returns the spec from which this worker creates the player.
     *
     * @throws BadInputException if the spec is not allowed
     */
    PlayerSpec resolve(PlayerSpec requested) {
        Map<String, String> values = new LinkedHashMap<>();
        String engine = requested.values().get(ClusterSettings.COMMAND);
        if (engine != null) {
            values.putAll(engine(engine, requested.kind()).values());
        } else if (requested.kind().equals(CONNECTING_KIND)) {
            throw new BadInputException("a player " + CONNECTING_KIND
                    + " needs cmd=NAME, a name from \"engines\" in the worker's " + ClusterSettings.FILE_NAME);
        }
        requested.values().forEach((key, value) -> {
            if (key.equals(WeightsStore.SETTING)) {
                values.put(key, weights.find(value));
            } else if (!key.equals(ClusterSettings.COMMAND) && !key.equals(NAME)) {
                requireAllowed(requested.kind(), key, value);
                values.put(key, value);
            }
        });
        return withValues(requested, values);
    }

    private PlayerSpec engine(String name, String kind) {
        PlayerSpec engine = settings.engines().get(name);
        if (engine == null) {
            Set<String> names = settings.engines().keySet();
            throw new BadInputException("\"engines\" in its " + ClusterSettings.FILE_NAME + " does not name \""
                    + Printable.excerpt(name) + "\""
                    + (names.isEmpty() ? "" : Suggestion.adviceOn(name, names, "its engines")));
        }
        if (!engine.kind().equals(kind)) {
            throw new BadInputException("its engine \"" + Printable.excerpt(name) + "\" is a player " + engine.kind()
                    + ", not " + Printable.excerpt(kind));
        }
        return engine;
    }

    private void requireAllowed(String kind, String key, String value) {
        if (WORKER_ONLY_SETTINGS.contains(key) || (kind.equals(CONNECTING_KIND) && ADDRESS_SETTINGS.contains(key))) {
            throw new BadInputException("a match cannot set " + key + ": give it in \"engines\" in the worker's "
                    + ClusterSettings.FILE_NAME);
        }
        if (!value.equals(Printable.line(value))) {
            throw new BadInputException(Printable.excerpt(key) + " holds a control character");
        }
        boolean isSafe = ClockKeys.QUALIFIED.contains(key)
                || (!key.startsWith(ENGINE_OPTION)
                        && NUMBER_OR_BOOLEAN.matcher(value).matches());
        if (!isSafe && settings.open().stream().noneMatch(key::equalsIgnoreCase)) {
            throw new BadInputException("\"open\" in its " + ClusterSettings.FILE_NAME + " does not list \""
                    + Printable.excerpt(key) + "\", which might name a file");
        }
    }
}
