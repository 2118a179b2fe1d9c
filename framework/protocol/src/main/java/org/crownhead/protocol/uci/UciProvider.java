package org.crownhead.protocol.uci;

import org.crownhead.game.Variant;
import org.crownhead.player.Player;
import org.crownhead.player.Settings;
import org.crownhead.protocol.client.ExternalEnginePlayer;
import org.crownhead.protocol.client.ExternalEngineProvider;

/** The player {@code uci}: an external engine that speaks UCI. */
public final class UciProvider implements ExternalEngineProvider {
    @Override
    public String kind() {
        return "uci";
    }

    @Override
    public Player create(Variant<?> variant, Settings settings) {
        return ExternalEnginePlayer.start(new UciClient(variant), settings);
    }
}
