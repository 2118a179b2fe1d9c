package org.crownhead.arena.match;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.crownhead.arena.metrics.Breakdown;
import org.crownhead.arena.metrics.GameMetrics;
import org.crownhead.arena.metrics.MatchMetrics;
import org.crownhead.arena.metrics.SprtCourse;
import org.crownhead.arena.schedule.Fixture;
import org.crownhead.arena.schedule.Schedule;
import org.crownhead.arena.schedule.Tournament;
import org.crownhead.arena.stats.Scoreboard;
import org.crownhead.arena.stats.Sprt;
import org.crownhead.arena.stats.Tally;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;

/** Records a match's results in any order, at one byte per game, and updates its standings and SPRT. Thread-safe. */
final class ResultTracker {
    private static final int UNPLAYED = -1;

    private final MatchPlan plan;
    private final Tournament tournament;
    private final List<String> names;
    private final Scoreboard scoreboard = new Scoreboard();
    private final Map<String, Breakdown> breakdowns = new HashMap<>();
    private final SprtCourse course = new SprtCourse();

    /** For each game, White's half points minus {@link #UNPLAYED}, so that 0 means unplayed. */
    private byte[] games = new byte[0];

    private long played;
    private Tally sprtTally = Tally.EMPTY;
    private Optional<Sprt.Status> sprt;

    ResultTracker(MatchPlan plan) {
        this.plan = plan;
        this.tournament = new Tournament(plan.shape());
        this.names = plan.names();
        this.sprt = Optional.ofNullable(plan.sprt()).map(test -> test.on(Tally.EMPTY));
        plan.variants().forEach(variant -> names.forEach(name -> scoreboard.enter(variant, name)));
    }

    /** Opens a store, and counts the games that it holds. */
    void restore(GameStore store) {
        store.open(plan, this::add);
        store.readMetrics(this::measure);
    }

    synchronized boolean has(int game) {
        return halfPoints(game) != UNPLAYED;
    }

    /** Returns how many games have their players, which grows as rounds end. */
    synchronized int scheduled() {
        return tournament.scheduled();
    }

    synchronized Fixture fixture(int game) {
        return tournament.fixture(game);
    }

    /** Counts a game that has not been counted. */
    synchronized void add(int game, Outcome outcome) {
        Fixture fixture = tournament.fixture(game);
        String variant = plan.variants().get(fixture.variant());
        String white = names.get(fixture.white());
        String black = names.get(fixture.black());
        if (game >= games.length) {
            games = Arrays.copyOf(games, (int) Math.min(tournament.planned(), 2L * game + 2));
        }
        games[game] = (byte) (Scoreboard.halfPoints(outcome, Side.WHITE) - UNPLAYED);
        played++;
        tournament.add(game, outcome.points(Side.WHITE));
        scoreboard.add(variant, white, black, outcome);
        breakdown(fixture).addOutcome(white, black, outcome);
        if (has(Schedule.partner(game))) {
            scoreboard.pair(variant, white, black, halfPoints(game), 2 - halfPoints(Schedule.partner(game)));
        }
        updateSprt();
    }

    /** Adds the metrics of a game that has been counted. */
    synchronized void measure(int game, GameMetrics metrics) {
        Fixture fixture = tournament.fixture(game);
        breakdown(fixture)
                .addMetrics(names.get(fixture.white()), names.get(fixture.black()), halfPoints(game), metrics);
    }

    synchronized Progress progress() {
        return new Progress(played, tournament.planned(), sprt);
    }

    synchronized MatchResults results() {
        return new MatchResults(
                plan,
                progress(),
                scoreboard.summary(),
                tournament.rounds(),
                MatchMetrics.of(breakdowns, course.points()));
    }

    /**
     * Adds pairs to the SPRT in schedule order, and evaluates it after complete rounds. Completion order would favour
     * short games, and make the verdict depend on the concurrency.
     */
    private void updateSprt() {
        while (sprt.isPresent() && sprt.get().verdict() == Sprt.Verdict.UNDECIDED) {
            int first = (int) (2 * sprtTally.pairs());
            if (!has(first) || !has(first + 1)) {
                return;
            }
            sprtTally = sprtTally.withPair(halfPoints(first), 2 - halfPoints(first + 1));
            if (sprtTally.pairs() % plan.variants().size() == 0) {
                sprt = Optional.of(sprt.get().test().on(sprtTally));
                course.add(sprt.get());
            }
        }
    }

    private Breakdown breakdown(Fixture fixture) {
        return breakdowns.computeIfAbsent(plan.variants().get(fixture.variant()), id -> new Breakdown());
    }

    private int halfPoints(int game) {
        return game < games.length ? games[game] + UNPLAYED : UNPLAYED;
    }
}
