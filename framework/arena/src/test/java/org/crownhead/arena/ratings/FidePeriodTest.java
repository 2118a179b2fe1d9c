package org.crownhead.arena.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.crownhead.arbiter.Pace;
import org.crownhead.records.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FidePeriodTest {
    private final FidePeriod period = new FidePeriod(Pace.CLASSICAL, Map.of("junior", 40));

    @ParameterizedTest
    @CsvSource({"0, 50", "3, 50", "4, 51", "-4, 49", "106, 64", "107, 65", "391, 91", "392, 92", "900, 92", "-900, 8"})
    void theExpectedScoreComesFromTheTableUpTo400Points(int difference, int hundredths) {
        assertThat(FideTables.expectedScore(difference)).isEqualTo(hundredths);
    }

    @Test
    void kFollowsTheRatingUnlessItIsGiven() {
        play(1, "master", 2400, "club", 2300, Result.BLACK_WINS);
        play(1, "junior", 1500, "club", 2300, Result.DRAW);
        assertThat(card("master").after()).hasValue(2394);
        assertThat(card("junior").after()).hasValue(1517);
        // 20 * (1.5 - 0.36 - 0.92) is rounded once, after the sum.
        assertThat(card("club").change()).isEqualTo(4);
    }

    @Test
    void aHalfIsRoundedAwayFromZero() {
        play(1, "a", 2435, "b", 2400, Result.DRAW);
        assertThat(card("a").change()).isEqualTo(-1);
        assertThat(card("b").change()).isEqualTo(1);
    }

    @Test
    void kTimesGamesIsAtMost700() {
        play(18, "junior", 2000, "club", 2000, Result.WHITE_WINS);
        assertThat(card("junior").k()).isEqualTo(38);
        assertThat(card("club").k()).isEqualTo(20);
    }

    @Test
    void aFirstRatingNeedsFiveGamesAgainstRatedPlayersAndCostsThemNothing() {
        play(3, "new", 0, "club", 1940, Result.WHITE_WINS);
        play(1, "new", 0, "club", 1940, Result.DRAW);
        play(4, "new", 0, "other", 0, Result.WHITE_WINS);
        assertThat(card("new").after()).isEmpty();
        play(1, "new", 0, "club", 1940, Result.BLACK_WINS);
        // 4.5 of 7 is 0.64, or +102, on an average of 1900.
        assertThat(card("new").after()).hasValue(2002);
        assertThat(card("club").games()).isZero();
    }

    @Test
    void ratingsHaveACeilingAtFirstAndAFloor() {
        play(5, "star", 0, "master", 2500, Result.WHITE_WINS);
        play(5, "novice", 0, "weak", 1405, Result.BLACK_WINS);
        play(1, "weak", 1405, "peer", 1405, Result.BLACK_WINS);
        assertThat(card("star").after()).hasValue(2200);
        assertThat(card("novice").after()).isEmpty();
        assertThat(card("weak").remark()).isEqualTo("below 1400: unrated");
    }

    @Test
    void eachPaceIsRatedApart() {
        for (String control : new String[] {"180+2", "900+10", "?"}) {
            period.add(Encounter.of("chess", Map.of("White", "a", "Black", "b", "TimeControl", control), Result.DRAW)
                    .orElseThrow());
        }
        assertThat(period.lists()).extracting(FidePeriod.RatingList::pace).containsExactly(Pace.values());
    }

    private void play(int games, String white, int whiteElo, String black, int blackElo, Result result) {
        Map<String, String> tags =
                Map.of("White", white, "WhiteElo", "" + whiteElo, "Black", black, "BlackElo", "" + blackElo);
        for (int i = 0; i < games; i++) {
            period.add(Encounter.of("chess", tags, result).orElseThrow());
        }
    }

    private FideCard card(String player) {
        return period.lists().get(0).cards().stream()
                .filter(card -> card.player().equals(player))
                .findAny()
                .orElseThrow();
    }
}
