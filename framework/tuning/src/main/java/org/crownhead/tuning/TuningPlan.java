package org.crownhead.tuning;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.crownhead.arena.runner.Adjudication;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.catalog.Variants;
import org.crownhead.engine.eval.Evaluations;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.engine.eval.WeightsSource;
import org.crownhead.engine.search.SearchOptions;
import org.crownhead.engine.search.SearchParameter;
import org.crownhead.game.Variant;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/**
 * What is tuned, and by which games.
 *
 * @param variants the variants whose weights the player may name
 * @param variant the game
 * @param player the player to start from
 * @param parameters the numbers that may change
 * @param conditions the limits, the clocks and the adjudication
 * @param length when it ends
 */
public record TuningPlan(
        Variants variants,
        Variant<?> variant,
        PlayerSpec player,
        List<SearchParameter> parameters,
        Conditions conditions,
        TuningLength length) {

    /** The only kind of player that can be tuned. */
    public static final String KIND = "alphabeta";

    /** Both sides are one engine, so their scores can be trusted to end a game that is decided or dead. */
    public static final Adjudication ADJUDICATION =
            new Adjudication(new Adjudication.Resign(4, 750, true), new Adjudication.Draw(40, 8, 10), 400);

    /** A megabyte of hash holds what a game stores at this many nodes a move. */
    private static final long NODES_PER_MEGABYTE = 2500;

    private static final int USUAL_HASH_MB = 16;

    public TuningPlan {
        if (!player.kind().equals(KIND)) {
            throw new BadInputException(
                    "only the player " + KIND + " can be tuned, not " + Printable.excerpt(player.kind()));
        }
    }

    /** Returns the parameters that match any of some names, in which {@code *} stands for any text. */
    public static List<SearchParameter> parametersNamed(List<String> names) {
        List<String> ids =
                Arrays.stream(SearchParameter.values()).map(SearchParameter::id).toList();
        for (String name : names) {
            if (ids.stream().noneMatch(id -> matches(name, id))) {
                throw new BadInputException("unknown parameter \"" + Printable.excerpt(name) + "\""
                        + Suggestion.adviceOn(name, ids, "the parameters"));
            }
        }
        return Arrays.stream(SearchParameter.values())
                .filter(parameter -> names.stream().anyMatch(name -> matches(name, parameter.id())))
                .toList();
    }

    /** Returns the plan whose player has the weights of a file, unless it names an evaluation. */
    public TuningPlan withDefaultWeights(Path file) {
        Map<String, String> values = new LinkedHashMap<>(player.values());
        values.putIfAbsent("eval", file.toString());
        return new TuningPlan(variants, variant, PlayerSpec.of(KIND, values), parameters, conditions, length);
    }

    /** Returns the player with other numbers. */
    public PlayerSpec playerWith(Map<String, Integer> numbers) {
        Map<String, String> values = new LinkedHashMap<>(player.values());
        numbers.forEach((id, value) -> values.put(id, value.toString()));
        return PlayerSpec.of(KIND, values);
    }

    /** Returns the spec of a player in a game. Each pair has new players, so their hash is no larger than they need. */
    public String contestant(String name, Map<String, Integer> numbers) {
        Map<String, String> values = new LinkedHashMap<>(playerWith(numbers).values());
        values.put("name", name);
        conditions.limitsOf(player).nodes().stream()
                .map(nodes -> Math.max(1, nodes / NODES_PER_MEGABYTE))
                .filter(megabytes -> megabytes < USUAL_HASH_MB)
                .forEach(megabytes -> values.putIfAbsent("hash", Long.toString(megabytes)));
        return PlayerSpec.of(KIND, values).toString();
    }

    /**
     * Returns the player's weights, which carry these numbers and any others that the player sets.
     *
     * @throws BadInputException if it has none
     */
    public WeightsFile weightsWith(Map<String, Integer> numbers) {
        WeightsFile weights = source().weightsFor(variant)
                .orElseThrow(() -> new BadInputException("the player has no weights for "
                        + variant.info().id() + " to keep the numbers with; train some, or leave out --out"));
        return weights.withSearchSettings(withSettingsOf(playerWith(numbers), weights.searchSettings()));
    }

    /** Returns the values with which the player plays, which must be one that can be created. */
    Map<String, Integer> startingValues() {
        SearchOptions options = new SearchOptions(
                Set.of(),
                withSettingsOf(player, Evaluations.of(source(), variant).searchSettings()));
        Map<String, Integer> values = new LinkedHashMap<>();
        parameters.forEach(parameter -> values.put(parameter.id(), options.get(parameter)));
        return values;
    }

    private WeightsSource source() {
        return WeightsSource.named(Optional.ofNullable(player.values().get("eval")), variant, Optional.of(variants));
    }

    private static Map<String, Integer> withSettingsOf(PlayerSpec player, Map<String, Integer> numbers) {
        Map<String, Integer> all = new LinkedHashMap<>(numbers);
        for (SearchParameter parameter : SearchParameter.values()) {
            Optional.ofNullable(player.values().get(parameter.id()))
                    .ifPresent(value -> all.put(parameter.id(), Integer.valueOf(value)));
        }
        return all;
    }

    private static boolean matches(String name, String id) {
        return id.matches(Arrays.stream(name.strip().split("\\*+", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*")));
    }
}
