package org.crownhead.player;

import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;

/**
 * The service through which a jar brings a kind of player. An implementation is public, has a public constructor
 * without arguments, and is named in {@code META-INF/services/org.crownhead.player.PlayerProvider}.
 */
public interface PlayerProvider {
    /** Returns the lower-case word by which users ask for this player. */
    String kind();

    /**
     * Creates a player that shares nothing mutable with any other. It must ask for every setting that it knows before
     * it returns: one that the user gave and nobody asked for is refused.
     *
     * @throws BadInputException if a setting is wrong, or the player cannot play this variant
     */
    Player create(Variant<?> variant, Settings settings);
}
