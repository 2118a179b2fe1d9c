package org.crownhead.engine.mcts;

import org.crownhead.game.Variant;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerProvider;
import org.crownhead.player.Settings;

/** The player {@code mcts}. */
public final class MctsProvider implements PlayerProvider {
    @Override
    public String kind() {
        return "mcts";
    }

    @Override
    public Player create(Variant<?> variant, Settings settings) {
        return new MctsPlayer();
    }
}
