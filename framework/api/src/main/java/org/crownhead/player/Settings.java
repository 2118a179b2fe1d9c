package org.crownhead.player;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import org.crownhead.annotation.Internal;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/** The settings that a user gave a player. It records which are read, so that a misspelt one can be rejected. */
public final class Settings {
    private final String kind;
    private final Map<String, String> values;
    private final Set<String> known = new TreeSet<>();
    private final Set<String> knownPrefixes = new TreeSet<>();
    private Map<Class<?>, Object> services = Map.of();

    Settings(String kind, Map<String, String> values) {
        this.kind = kind;
        this.values = new LinkedHashMap<>(values);
    }

    public Optional<String> text(String key) {
        known.add(key);
        return Optional.ofNullable(values.get(key));
    }

    /**
     * Returns an integer setting, if present. The bounds are inclusive.
     *
     * @throws BadInputException if the value is something else, or out of range
     */
    public OptionalLong number(String key, long min, long max) {
        Optional<String> text = text(key);
        if (text.isEmpty()) {
            return OptionalLong.empty();
        }
        String expected =
                "a whole number" + (max == Long.MAX_VALUE ? ", at least " + min : " from " + min + " to " + max);
        try {
            long number = Long.parseLong(text.get());
            if (number < min || number > max) {
                throw refuse(key, expected);
            }
            return OptionalLong.of(number);
        } catch (NumberFormatException e) {
            throw refuse(key, expected);
        }
    }

    /** Returns the settings whose keys begin with a prefix such as {@code option.}, without it, in the order given. */
    public Map<String, String> under(String prefix) {
        knownPrefixes.add(prefix);
        Map<String, String> found = new LinkedHashMap<>();
        values.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                found.put(key.substring(prefix.length()), value);
            }
        });
        return found;
    }

    /** Returns the exception for an invalid value, given what is expected, such as {@code on or off}. */
    public BadInputException refuse(String key, String expected) {
        String value = Printable.excerpt(values.getOrDefault(key, ""));
        return new BadInputException(
                "player " + kind + ": " + key + " must be " + expected + ", not \"" + value + "\"");
    }

    /** Returns a {@linkplain Players#withService service} of the catalog that is creating the player. */
    @Internal
    public <T> Optional<T> service(Class<T> type) {
        return Optional.ofNullable(services.get(type)).map(type::cast);
    }

    void share(Map<Class<?>, Object> shared) {
        services = shared;
    }

    /** Sets a value that is not rejected if the player never reads it. */
    void override(String key, String value) {
        values.put(key, value);
        known.add(key);
    }

    boolean wasRead(String key) {
        return known.contains(key) || knownPrefixes.stream().anyMatch(key::startsWith);
    }

    void rejectUnknownKeys() {
        for (String key : values.keySet()) {
            if (!wasRead(key)) {
                if (ClockKeys.PLAIN.contains(key)) {
                    throw new BadInputException("player " + kind + ": only the command match takes " + key
                            + "=, a player's own clock; movetime=MS limits its time here");
                }
                Set<String> allowed = new TreeSet<>(known);
                knownPrefixes.forEach(prefix -> allowed.add(prefix + "NAME"));
                throw new BadInputException("player " + kind + " has no setting \"" + Printable.excerpt(key) + "\""
                        + Suggestion.adviceOn(key, allowed, "its settings"));
            }
        }
    }
}
