package org.crownhead.protocol.script;

import org.crownhead.game.Variant;
import org.crownhead.player.Player;
import org.crownhead.player.Settings;
import org.crownhead.protocol.client.ExternalEnginePlayer;
import org.crownhead.protocol.client.ExternalEngineProvider;

/** The player {@code script}: a program that needs no rules of its own. */
public final class ScriptProvider implements ExternalEngineProvider {
    @Override
    public String kind() {
        return "script";
    }

    @Override
    public boolean isReplaceable() {
        return true;
    }

    @Override
    public Player create(Variant<?> variant, Settings settings) {
        String ready = settings.text("ready").orElse("false");
        if (!ready.equals("true") && !ready.equals("false")) {
            throw settings.refuse("ready", "true or false");
        }
        return ExternalEnginePlayer.start(new ScriptDriver(variant, Boolean.parseBoolean(ready)), settings);
    }
}
