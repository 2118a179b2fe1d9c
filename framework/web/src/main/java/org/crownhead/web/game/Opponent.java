package org.crownhead.web.game;

import java.util.Map;
import java.util.stream.IntStream;
import org.crownhead.play.Pairing;
import org.crownhead.play.PlayerTags;
import org.crownhead.player.PlayerSpec;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/**
 * Whom the user plays in a kept game.
 *
 * @param level the AI's level, or null for a second person
 */
record Opponent(Side side, @Nullable Integer level) {
    /** Reads a game's tags. A program that is none of the levels becomes the highest. */
    static Opponent of(Map<String, String> tags) {
        for (Side side : Side.values()) {
            PlayerSpec player = PlayerTags.player(tags, side).orElse(Pairing.HUMAN);
            if (!player.kind().equals(Pairing.HUMAN.kind())) {
                int level = IntStream.range(1, Pairing.MAX_LEVEL)
                        .filter(it -> Pairing.aiAtLevel(it).values().equals(player.values()))
                        .findFirst()
                        .orElse(Pairing.MAX_LEVEL);
                return new Opponent(side, level);
            }
        }
        return new Opponent(Side.BLACK, null);
    }

    Pairing pairing() {
        return Pairing.of(side, level == null ? Pairing.HUMAN : Pairing.aiAtLevel(level), Pairing.HUMAN);
    }
}
