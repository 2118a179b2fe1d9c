package org.crownhead.arena.stats;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Each player's results against each other, in the order in which the players were entered. */
final class CrossTable {
    private final Map<String, Map<String, Tally>> rows = new LinkedHashMap<>();
    private final Map<String, Integer> places = new HashMap<>();

    void enter(String player) {
        rowToFill(player);
    }

    void put(String player, String opponent, Tally tally) {
        rowToFill(player).put(opponent, tally);
        enter(opponent);
    }

    void addAll(CrossTable other) {
        other.players().forEach(this::enter);
        other.rows.forEach((player, row) -> row.forEach((opponent, tally) ->
                put(player, opponent, between(player, opponent).plus(tally))));
    }

    Set<String> players() {
        return Collections.unmodifiableSet(rows.keySet());
    }

    /** Returns a player's results by opponent, in the order of entry, whichever game ended first. */
    Map<String, Tally> row(String player) {
        Map<String, Tally> row = new LinkedHashMap<>();
        rows.getOrDefault(player, Map.of()).entrySet().stream()
                .sorted(Comparator.comparing(result -> places.get(result.getKey())))
                .forEach(result -> row.put(result.getKey(), result.getValue()));
        return row;
    }

    Tally between(String player, String opponent) {
        return rows.getOrDefault(player, Map.of()).getOrDefault(opponent, Tally.EMPTY);
    }

    Tally total(String player) {
        return rows.getOrDefault(player, Map.of()).values().stream().reduce(Tally.EMPTY, Tally::plus);
    }

    private Map<String, Tally> rowToFill(String player) {
        places.putIfAbsent(player, places.size());
        return rows.computeIfAbsent(player, name -> new HashMap<>());
    }
}
