package org.crownhead.engine.alphabeta;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.crownhead.catalog.Variants;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Evaluations;
import org.crownhead.engine.eval.WeightsSource;
import org.crownhead.engine.search.SearchOptions;
import org.crownhead.engine.search.SearchParameter;
import org.crownhead.engine.search.Searcher;
import org.crownhead.engine.search.Technique;
import org.crownhead.game.Variant;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerProvider;
import org.crownhead.player.Settings;
import org.crownhead.tablebase.store.TableStore;

/** The player {@code alphabeta} and its settings. */
public final class AlphaBetaProvider implements PlayerProvider {
    private static final int DEFAULT_HASH_MB = 16;
    /** A level searches few nodes, and a server may hold many players. */
    private static final int LEVEL_HASH_MB = 2;

    private static final int MAX_HASH_MB = 8192;
    private static final int MAX_THREADS = 256;
    private static final int MAX_NOISE = 1000;

    @Override
    public String kind() {
        return "alphabeta";
    }

    @Override
    public Player create(Variant<?> variant, Settings settings) {
        int level = (int) settings.number("level", 1, Level.ALL.size()).orElse(0);
        long maxHash = Math.min(MAX_HASH_MB, (Runtime.getRuntime().maxMemory() >> 20) / 2);
        Evaluation evaluation = Evaluations.of(
                WeightsSource.named(settings.text("eval"), variant, settings.service(Variants.class)), variant);
        Searcher searcher = new Searcher(
                (int) settings.number("threads", 1, MAX_THREADS).orElse(1),
                (int) settings.number("hash", 1, maxHash).orElse(level == 0 ? DEFAULT_HASH_MB : LEVEL_HASH_MB),
                new SearchOptions(techniques(variant, settings), numbers(evaluation, settings)));
        Level skill = level == 0 ? Level.FULL_STRENGTH : Level.ALL.get(level - 1);
        int noise = (int) settings.number("noise", 0, MAX_NOISE).orElse(skill.noise());
        return new AlphaBetaPlayer(searcher, evaluation, skill.withNoise(noise), tables(variant, settings, noise));
    }

    /** {@code auto} leaves them out where noise is meant to weaken the player. */
    private static Optional<TableStore> tables(Variant<?> variant, Settings settings, int noise) {
        Optional<TableStore> store = settings.service(TableStore.class);
        switch (settings.text("tables").orElse("off")) {
            case "on" ->
                store.orElseThrow(() -> settings.refuse("tables", "off in a program without a data folder"))
                        .warnIfNone(variant);
            case "auto" -> store = store.filter(any -> noise == 0);
            case "off" -> store = Optional.empty();
            default -> throw settings.refuse("tables", "on, off or auto");
        }
        // Their checksums are tested now, before a clock runs.
        store.ifPresent(tables -> tables.openBuilt(variant));
        return store;
    }

    /** The player's settings override the numbers that were tuned with its weights. */
    private static Map<String, Integer> numbers(Evaluation evaluation, Settings settings) {
        Map<String, Integer> numbers = new HashMap<>(evaluation.searchSettings());
        for (SearchParameter parameter : SearchParameter.values()) {
            settings.number(parameter.id(), parameter.min(), parameter.max())
                    .ifPresent(value -> numbers.put(parameter.id(), (int) value));
        }
        return numbers;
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
        techniques.retainAll(Technique.defaultsFor(variant));
        return techniques;
    }
}
