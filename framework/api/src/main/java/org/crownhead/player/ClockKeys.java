package org.crownhead.player;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.crownhead.annotation.Internal;
import org.crownhead.game.Variant;

/**
 * The settings that give a player a clock of its own in a match. A plugin's player may have a {@code tc} or
 * {@code clock} of its own, so in a plan these keys are qualified, and the plain ones always reach the player.
 */
@Internal
public final class ClockKeys {
    private static final String QUALIFIER = "match.";

    public static final String IN_SECONDS = QUALIFIER + "tc";
    public static final String IN_MINUTES = QUALIFIER + "clock";

    /** The keys that a match takes out before it creates the player. */
    public static final Set<String> QUALIFIED = Set.of(IN_SECONDS, IN_MINUTES);

    /** The keys as they are typed on the command line. */
    public static final Set<String> PLAIN = Set.of("tc", "clock");

    private ClockKeys() {}

    /** Qualifies the plain keys that the player does not read itself, and keeps its name. */
    public static PlayerSpec qualify(PlayerSpec player, Players players, Variant<?> variant) {
        Set<String> unread = players.unreadClockKeys(player, variant);
        if (unread.isEmpty()) {
            return player;
        }
        Map<String, String> values = new LinkedHashMap<>(Map.of("name", player.name()));
        player.values()
                .forEach((key, value) -> values.putIfAbsent(unread.contains(key) ? QUALIFIER + key : key, value));
        return PlayerSpec.of(player.kind(), values);
    }
}
