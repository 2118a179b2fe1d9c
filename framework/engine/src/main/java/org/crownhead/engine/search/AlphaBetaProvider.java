package org.crownhead.engine.search;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.crownhead.engine.eval.Evaluations;
import org.crownhead.game.Variant;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerProvider;
import org.crownhead.player.Settings;

/** The player {@code alphabeta} and its settings. */
public final class AlphaBetaProvider implements PlayerProvider {
    private static final int MEGABYTES = 16;
    /** A level visits few positions, and a server may hold many players. */
    private static final int MEGABYTES_AT_A_LEVEL = 2;

    private static final int MOST_MEGABYTES = 8192;
    private static final int MOST_THREADS = 256;

    @Override
    public String kind() {
        return "alphabeta";
    }

    @Override
    public Player create(Variant<?> variant, Settings settings) {
        int level = (int) settings.number("level", 1, Level.ALL.size()).orElse(0);
        long room = Math.min(MOST_MEGABYTES, (Runtime.getRuntime().maxMemory() >> 20) / 2);
        return new AlphaBetaPlayer(new AlphaBetaPlayer.Configuration(
                Evaluations.named(settings.text("eval"), variant),
                level == 0 ? Level.FULL_STRENGTH : Level.ALL.get(level - 1),
                (int) settings.number("threads", 1, MOST_THREADS).orElse(1),
                (int) settings.number("hash", 1, room).orElse(level == 0 ? MEGABYTES : MEGABYTES_AT_A_LEVEL),
                techniques(variant, settings)));
    }

    private static Set<Technique> techniques(Variant<?> variant, Settings settings) {
        Set<Technique> techniques = EnumSet.allOf(Technique.class);
        for (String id :
                settings.text("without").map(text -> text.split("\\+", -1)).orElse(new String[0])) {
            if (!techniques.removeIf(technique -> technique.id().equals(id))) {
                String all =
                        Arrays.stream(Technique.values()).map(Technique::id).collect(Collectors.joining(", "));
                throw settings.refuse("without", "some of " + all + ", joined by +");
            }
        }
        techniques.retainAll(Technique.suiting(variant));
        return techniques;
    }
}
