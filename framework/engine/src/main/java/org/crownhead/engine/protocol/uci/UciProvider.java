package org.crownhead.engine.protocol.uci;

import org.crownhead.engine.protocol.client.OutsidePlayer;
import org.crownhead.game.Variant;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerProvider;
import org.crownhead.player.Settings;

/** The player {@code uci}: an outside engine that speaks UCI. */
public final class UciProvider implements PlayerProvider {
    @Override
    public String kind() {
        return "uci";
    }

    @Override
    public Player create(Variant<?> variant, Settings settings) {
        return OutsidePlayer.start(new UciClient(variant), settings);
    }
}
