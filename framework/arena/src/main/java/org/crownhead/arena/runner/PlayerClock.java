package org.crownhead.arena.runner;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.player.ClockKeys;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/** Reads the qualified {@link ClockKeys} of a player, which is never given them. */
final class PlayerClock {
    private PlayerClock() {}

    /**
     * Returns a player's own time control, if it has one.
     *
     * @throws BadInputException if it is malformed, or given twice
     */
    static Optional<TimeControl> of(PlayerSpec player) {
        try {
            if (player.values().keySet().containsAll(ClockKeys.QUALIFIED)) {
                throw new BadInputException("give clock or tc, not both");
            }
            return read(player, ClockKeys.IN_SECONDS, TimeControl::parseTc)
                    .or(() -> read(player, ClockKeys.IN_MINUTES, TimeControl::parseClock));
        } catch (BadInputException e) {
            throw new BadInputException("player " + Printable.excerpt(player.name()) + ": " + e.getMessage(), e);
        }
    }

    /** Returns the spec from which the player is created. */
    static PlayerSpec removeFrom(PlayerSpec player) {
        Map<String, String> values = new LinkedHashMap<>(player.values());
        return values.keySet().removeAll(ClockKeys.QUALIFIED) ? PlayerSpec.of(player.kind(), values) : player;
    }

    private static Optional<TimeControl> read(PlayerSpec player, String key, Function<String, TimeControl> parser) {
        return Optional.ofNullable(player.values().get(key)).map(parser);
    }
}
