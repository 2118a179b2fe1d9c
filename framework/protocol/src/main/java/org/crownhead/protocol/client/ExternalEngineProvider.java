package org.crownhead.protocol.client;

import org.crownhead.player.PlayerProvider;

/** A kind of player that is another program, which must not be started only to learn its settings. */
public interface ExternalEngineProvider extends PlayerProvider {
    @Override
    default boolean mayReadClockKeys() {
        return false;
    }
}
