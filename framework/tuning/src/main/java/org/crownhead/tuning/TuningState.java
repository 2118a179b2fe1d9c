package org.crownhead.tuning;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How far a tuning has come.
 *
 * @param seed the seed of the openings, the perturbations and the players
 * @param pairs the pairs of games that have been counted
 * @param millis the time spent on them
 * @param start each parameter's value at the start, by id
 * @param values each parameter's value now, unrounded
 */
public record TuningState(long seed, int pairs, long millis, Map<String, Integer> start, Map<String, Double> values) {
    /** Returns the state before the first game, for a plan whose player can be created. */
    public static TuningState initial(TuningPlan plan, long seed) {
        Map<String, Integer> start = plan.startingValues();
        Map<String, Double> values = new LinkedHashMap<>();
        start.forEach((id, value) -> values.put(id, value.doubleValue()));
        return new TuningState(seed, 0, 0, start, values);
    }

    public int games() {
        return 2 * pairs;
    }

    public Duration elapsed() {
        return Duration.ofMillis(millis);
    }

    /** Returns the values as a player takes them. */
    public Map<String, Integer> tuned() {
        Map<String, Integer> tuned = new LinkedHashMap<>();
        values.forEach((id, value) -> tuned.put(id, (int) Math.round(value)));
        return tuned;
    }
}
