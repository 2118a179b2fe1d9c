package org.crownhead.web.match;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.runner.Adjudication;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.arena.schedule.Format;
import org.crownhead.catalog.Variants;
import org.crownhead.player.Limits;
import org.crownhead.text.BadInputException;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Quota;
import org.jspecify.annotations.Nullable;

/**
 * A request for a match. Its fields are the options of the command {@code match} that have the same names.
 *
 * @param pause the milliseconds for which each move is shown
 */
record MatchRequest(
        @Nullable List<String> variants,
        @Nullable List<String> players,
        @Nullable Integer games,
        @Nullable String format,
        @Nullable Integer rounds,
        @Nullable Integer depth,
        @Nullable Integer nodes,
        @Nullable Integer movetime,
        @Nullable String tc,
        @Nullable Integer seed,
        @Nullable Integer pause) {
    private static final int MAX_MOVES = 300;

    /** Bounds a search that neither a clock nor the request's own time does. */
    private static final int USUAL_MOVE_MILLIS = 2_000;

    MatchPlan plan(Variants catalog) {
        MatchPlan plan = MatchPlan.builder()
                .variants(Bodies.required(variants, "\"variants\"").stream()
                        .map(id -> catalog.get(id).info().id())
                        .toArray(String[]::new))
                .players(Bodies.required(players, "\"players\"").stream()
                        .map(MatchPlayers::spec)
                        .toArray(String[]::new))
                .games(Bodies.number(games, "games", 2, 2))
                .format(format == null ? Format.ROUND_ROBIN : Format.parse(format))
                .rounds(Bodies.number(rounds, "rounds", 1, 0))
                .seed(Objects.requireNonNullElseGet(seed, () -> new SplittableRandom().nextInt(Integer.MAX_VALUE)))
                .conditions(conditions())
                .build();
        Quota.MATCH_GAMES.check(plan.shape().games());
        return plan;
    }

    static Duration checkedPause(@Nullable Integer millis) {
        int pause = Bodies.number(millis, "pause", 0, 0);
        Quota.PAUSE.check(pause);
        return Duration.ofMillis(pause);
    }

    private Conditions conditions() {
        TimeControl clock = tc == null ? TimeControl.NONE : TimeControl.parseTc(tc);
        if (clock.periods().size() > 1 || clock.periods().stream().anyMatch(period -> period.moves() > 0)) {
            throw new BadInputException("\"tc\" is the seconds of a game and of its increment, as in 10+0.1");
        }
        for (TimeControl.Period period : clock.periods()) {
            Quota.MATCH_CLOCK.check(period.time().toSeconds());
            Quota.MATCH_MOVE_TIME.check(period.increment().toMillis());
        }
        return Conditions.USUAL
                .withClocks(clock, Duration.ofMillis(Conditions.USUAL.marginMillis()))
                .withLimits(limits(clock.isTimed()))
                .withAdjudication(new Adjudication(null, null, MAX_MOVES));
    }

    private Limits limits(boolean hasClock) {
        Limits limits = Limits.NONE;
        if (depth != null) {
            limits = limits.withDepth(Bodies.number(depth, "depth", 1, 0));
        }
        if (nodes != null || (depth == null && movetime == null && !hasClock)) {
            limits = limits.withNodes(Bodies.number(nodes, "nodes", 1, (int) Conditions.DEFAULT_NODES));
        }
        if (movetime != null || !hasClock) {
            int millis = Bodies.number(movetime, "movetime", 1, USUAL_MOVE_MILLIS);
            Quota.MATCH_MOVE_TIME.check(millis);
            limits = limits.withMoveTime(Duration.ofMillis(millis));
        }
        return limits;
    }
}
