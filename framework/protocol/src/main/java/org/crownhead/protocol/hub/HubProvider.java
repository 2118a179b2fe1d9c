package org.crownhead.protocol.hub;

import org.crownhead.game.Variant;
import org.crownhead.player.Player;
import org.crownhead.player.Settings;
import org.crownhead.protocol.client.ExternalEnginePlayer;
import org.crownhead.protocol.client.ExternalEngineProvider;
import org.crownhead.text.BadInputException;

/** The player {@code hub}: an external engine that speaks Hub. */
public final class HubProvider implements ExternalEngineProvider {
    @Override
    public String kind() {
        return "hub";
    }

    @Override
    public Player create(Variant<?> variant, Settings settings) {
        if (!HubNotation.fits(variant)) {
            throw new BadInputException("player hub cannot play "
                    + variant.info().id() + ": Hub is for draughts on the 10x10 board, and other games go over uci");
        }
        return ExternalEnginePlayer.start(new HubClient(variant), settings);
    }
}
