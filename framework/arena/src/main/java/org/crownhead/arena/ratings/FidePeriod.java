package org.crownhead.arena.ratings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.crownhead.arbiter.Pace;
import org.crownhead.arena.stats.Scoreboard;
import org.crownhead.spi.Side;

/**
 * Rates games as one period under the FIDE Rating Regulations of 1 March 2024. Each variant and each pace has a list of
 * its own. A rating does not change within a period, so a player's is the first that the games' Elo tags give.
 */
public final class FidePeriod {
    private static final int USUAL_K = 20;
    private static final int MASTERS_K = 10;
    private static final int MASTERS_RATING = 2400;

    /**
     * The players of one variant at one pace.
     *
     * @param variant the variant's id
     * @param pace the class of the games' time controls
     * @param cards the players, the highest rated first
     */
    public record RatingList(String variant, Pace pace, List<FideCard> cards) {}

    /** One player's games. They are rated only at the end, since an opponent's rating may first appear later. */
    private static final class Entrant {
        final Map<Entrant, Meetings> opponents = new HashMap<>();
        OptionalInt rating = OptionalInt.empty();
    }

    private record Meetings(int games, int hundredths) {
        Meetings plus(Meetings other) {
            return new Meetings(games + other.games, hundredths + other.hundredths);
        }
    }

    private final Map<String, Map<Pace, Map<String, Entrant>>> lists = new LinkedHashMap<>();
    private final Pace usualPace;
    private final Map<String, Integer> coefficients;

    /**
     * Begins a period.
     *
     * @param usualPace the pace of games whose tags give no time control
     * @param coefficients K for the players whose past, which no game file tells, makes it other than their rating does
     */
    public FidePeriod(Pace usualPace, Map<String, Integer> coefficients) {
        this.usualPace = usualPace;
        this.coefficients = Map.copyOf(coefficients);
    }

    public void add(Encounter game) {
        Map<String, Entrant> list = lists.computeIfAbsent(game.variant(), id -> new EnumMap<>(Pace.class))
                .computeIfAbsent(game.pace().orElse(usualPace), pace -> new LinkedHashMap<>());
        for (Side side : Side.values()) {
            Entrant entrant = list.computeIfAbsent(game.player(side), name -> new Entrant());
            Entrant opponent = list.computeIfAbsent(game.player(side.opponent()), name -> new Entrant());
            entrant.opponents.merge(
                    opponent, new Meetings(1, 50 * Scoreboard.halfPoints(game.outcome(), side)), Meetings::plus);
            if (entrant.rating.isEmpty() && game.rating(side).orElse(0) >= FideCard.FLOOR) {
                entrant.rating = game.rating(side);
            }
        }
    }

    public List<RatingList> lists() {
        List<RatingList> all = new ArrayList<>();
        lists.forEach((variant, paces) -> paces.forEach((pace, entrants) -> {
            Stream<FideCard> cards = entrants.entrySet().stream().map(entry -> card(entry.getKey(), entry.getValue()));
            all.add(new RatingList(
                    variant,
                    pace,
                    cards.sorted(Comparator.comparingInt(card -> -card.after().orElse(0)))
                            .toList()));
        }));
        return all;
    }

    private FideCard card(String name, Entrant entrant) {
        int rating = entrant.rating.orElse(0);
        Meetings total = new Meetings(0, 0);
        int expected = 0;
        long opponentsTotal = 0;
        for (Map.Entry<Entrant, Meetings> entry : entrant.opponents.entrySet()) {
            OptionalInt opponent = entry.getKey().rating;
            Meetings meetings = entry.getValue();
            if (opponent.isPresent()) {
                total = total.plus(meetings);
                expected += meetings.games() * FideTables.expectedScore(rating - opponent.getAsInt());
                opponentsTotal += (long) meetings.games() * opponent.getAsInt();
            }
        }
        int k = coefficients.getOrDefault(name, rating >= MASTERS_RATING ? MASTERS_K : USUAL_K);
        return entrant.rating.isPresent()
                ? FideCard.ofRated(name, rating, k, total.games(), total.hundredths(), expected)
                : FideCard.ofUnrated(name, total.games(), total.hundredths(), opponentsTotal);
    }
}
