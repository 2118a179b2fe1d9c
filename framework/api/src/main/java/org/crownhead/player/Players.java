package org.crownhead.player;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.crownhead.annotation.Internal;
import org.crownhead.catalog.Plugins;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/** The catalog of kinds of player. Immutable once loaded. */
public final class Players {
    private final Map<String, PlayerProvider> providers = new TreeMap<>();
    private final Map<Class<?>, Object> services = new HashMap<>();

    private Players() {}

    /** Loads the kinds of player on the class path. */
    public static Players load() {
        return load(new Path[0]);
    }

    /**
     * Loads the kinds of player of the class path and of any plugins.
     *
     * @throws BadInputException if a plugin is broken; {@link #load(Plugins)} skips it instead
     */
    public static Players load(Path... plugins) {
        return load(Plugins.open(List.of(plugins), problem -> {
            throw new BadInputException(problem);
        }));
    }

    /** Loads every kind of player that can be loaded. Of two with one name, the first is kept. */
    public static Players load(Plugins plugins) {
        Players players = new Players();
        plugins.forEach(PlayerProvider.class, players::add);
        return players;
    }

    /** Returns a catalog of just these kinds. */
    public static Players of(PlayerProvider... providers) {
        Players players = new Players();
        List.of(providers).forEach(players::add);
        return players;
    }

    /** Returns a copy whose players can share something of the program's, such as its endgame tables. */
    @Internal
    public <T> Players withService(Class<T> type, T service) {
        Players copy = new Players();
        copy.providers.putAll(providers);
        copy.services.putAll(services);
        copy.services.put(type, service);
        return copy;
    }

    /** Returns what {@link #withService} has added. */
    @Internal
    public <T> Optional<T> service(Class<T> type) {
        return Optional.ofNullable(services.get(type)).map(type::cast);
    }

    /**
     * Creates a player, which the caller must close.
     *
     * @throws BadInputException if its kind or a setting is unknown or wrong, or it cannot play the variant
     */
    public Player create(PlayerSpec spec, Variant<?> variant) {
        return create(spec, variant, Map.of());
    }

    /**
     * Creates a player with extra settings, which override its own and are ignored if its kind lacks them.
     *
     * @throws BadInputException as {@link #create(PlayerSpec, Variant)} does
     */
    public Player create(PlayerSpec spec, Variant<?> variant, Map<String, String> overrides) {
        PlayerProvider provider = providers.get(spec.kind());
        if (provider == null) {
            throw new BadInputException("unknown player \"" + Printable.excerpt(spec.kind()) + "\""
                    + Suggestion.adviceOn(spec.kind(), providers.keySet(), "the players"));
        }
        Settings settings = spec.settings();
        settings.share(services);
        overrides.forEach(settings::override);
        Player player = provider.create(variant, settings);
        try {
            settings.rejectUnknownKeys();
        } catch (BadInputException e) {
            player.close();
            throw e;
        }
        return player;
    }

    /**
     * Returns the plain clock keys of a spec that its player does not read, which may take creating one. A kind that
     * is not installed here, but perhaps on a worker, keeps them all.
     */
    Set<String> unreadClockKeys(PlayerSpec spec, Variant<?> variant) {
        PlayerProvider provider = providers.get(spec.kind());
        Set<String> keys = new TreeSet<>(provider == null ? Set.of() : ClockKeys.PLAIN);
        keys.retainAll(spec.values().keySet());
        if (provider != null && !keys.isEmpty() && provider.mayReadClockKeys()) {
            Settings settings = spec.settings();
            settings.share(services);
            try {
                provider.create(variant, settings).close();
            } catch (RuntimeException | LinkageError e) {
                // Whoever creates the player for a game reports the fault.
            }
            keys.removeIf(settings::wasRead);
        }
        return keys;
    }

    private void add(PlayerProvider provider) {
        PlayerProvider earlier = providers.get(provider.kind());
        if (earlier == null || earlier.isReplaceable()) {
            providers.put(provider.kind(), provider);
        } else if (!provider.isReplaceable()) {
            throw new BadInputException("duplicate player \"" + provider.kind() + "\"");
        }
    }
}
