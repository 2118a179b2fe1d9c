package org.crownhead.player;

import org.crownhead.annotation.Internal;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;

/**
 * The service by which a jar provides a kind of player. An implementation is public, has a public no-argument
 * constructor, and is listed in {@code META-INF/services/org.crownhead.player.PlayerProvider}.
 */
public interface PlayerProvider {
    /** Returns the lower-case word that selects this player in a {@link PlayerSpec}. */
    String kind();

    /** Returns whether this gives way to another provider of its kind, as one that was built in late does. */
    @Internal
    default boolean isReplaceable() {
        return false;
    }

    /** Returns whether it takes a trial to learn if this kind reads any of the {@link ClockKeys#PLAIN} keys. */
    @Internal
    default boolean mayReadClockKeys() {
        return true;
    }

    /**
     * Creates a player that shares nothing mutable with any other. It must read every setting that it supports before
     * returning: any other that the user gave is rejected.
     *
     * @throws BadInputException if a setting is wrong, or the player cannot play this variant
     */
    Player create(Variant<?> variant, Settings settings);
}
