package org.crownhead.cli.train;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.crownhead.arena.stats.Rating;
import org.crownhead.tuning.TuningPlan;
import org.crownhead.tuning.TuningState;
import org.jspecify.annotations.Nullable;

/** What {@code tune} prints. Its components are the fields of its JSON. */
record TuneReport(
        String variant,
        int games,
        long seed,
        boolean complete,
        String player,
        Map<String, Change> parameters,
        @Nullable Closing match) {

    record Change(int start, int tuned, int min, int max) {}

    record Closing(
            long games,
            long wins,
            long draws,
            long losses,
            @Nullable Double elo,
            @Nullable Double error) {
        static Closing of(ClosingMatch.Result result) {
            Rating rating = result.rating();
            return new Closing(
                    result.tally().games(),
                    result.tally().wins(),
                    result.tally().draws(),
                    result.tally().losses(),
                    rating.elo().isPresent() ? rating.elo().getAsDouble() : null,
                    rating.confidence().map(Rating.Confidence::error).orElse(null));
        }
    }

    static TuneReport of(TuningPlan plan, TuningState state, boolean isComplete, Optional<ClosingMatch.Result> match) {
        Map<String, Integer> tuned = state.tuned();
        Map<String, Change> changes = new LinkedHashMap<>();
        plan.parameters()
                .forEach(each -> changes.put(
                        each.id(),
                        new Change(
                                Objects.requireNonNull(state.start().get(each.id())),
                                Objects.requireNonNull(tuned.get(each.id())),
                                each.min(),
                                each.max())));
        return new TuneReport(
                plan.variant().info().id(),
                state.games(),
                state.seed(),
                isComplete,
                plan.playerWith(tuned).toString(),
                changes,
                match.map(Closing::of).orElse(null));
    }

    /** Prints all but the closing match. */
    void print(PrintWriter out) {
        int width = parameters.keySet().stream().mapToInt(String::length).max().orElseThrow();
        String row = "%-" + Math.max(width, "parameter".length()) + "s  %6s  %6s  %s%n";
        out.printf(row, "parameter", "start", "tuned", "range");
        parameters.forEach((id, each) -> out.printf(row, id, each.start, each.tuned, each.min + " to " + each.max));
        out.println((complete ? "Tuned by " : "Stopped after ") + games + " games, with seed " + seed + ":");
        out.println(player);
        out.flush();
    }
}
