package org.crownhead.arena.stats;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Each player's results against each other, in the order in which the players were entered. */
final class CrossTable {
    private final Map<String, Map<String, Tally>> rows = new LinkedHashMap<>();

    void enter(String player) {
        rows.computeIfAbsent(player, name -> new LinkedHashMap<>());
    }

    void put(String player, String opponent, Tally tally) {
        rows.computeIfAbsent(player, name -> new LinkedHashMap<>()).put(opponent, tally);
    }

    void addAll(CrossTable other) {
        other.players().forEach(this::enter);
        other.rows.forEach((player, row) -> row.forEach((opponent, tally) ->
                put(player, opponent, between(player, opponent).plus(tally))));
    }

    Set<String> players() {
        return Collections.unmodifiableSet(rows.keySet());
    }

    Map<String, Tally> row(String player) {
        return Collections.unmodifiableMap(rows.getOrDefault(player, Map.of()));
    }

    Tally between(String player, String opponent) {
        return row(player).getOrDefault(opponent, Tally.EMPTY);
    }

    Tally total(String player) {
        return row(player).values().stream().reduce(Tally.EMPTY, Tally::plus);
    }
}
