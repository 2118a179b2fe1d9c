package org.crownhead.arena.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Locale;
import org.crownhead.fixtures.Outside;
import org.junit.jupiter.api.Test;

/** Compares with the figures of fastchess's tests. */
class ReferenceStatisticsTest {
    @Test
    void eloAndItsUncertaintyMatch() throws IOException {
        assertThat(reference().get("elo")).hasSize(6).allSatisfy(row -> {
            Tally tally = tally(row);
            Rating elo = Elo.logistic(tally);
            Rating normalized = Elo.normalized(tally);
            matches(tally.score(), row, "score", 0.0001);
            matches(elo.elo().orElseThrow(), row, "elo", 0.001);
            matches(elo.confidence().orElseThrow().error(), row, "eloError95", 0.001);
            matches(100 * elo.confidence().orElseThrow().superiority(), row, "losPercent", 0.001);
            matches(normalized.elo().orElseThrow(), row, "nElo", 0.001);
            matches(normalized.confidence().orElseThrow().error(), row, "nEloError95", 0.001);
        });
    }

    @Test
    void likelihoodRatiosMatch() throws IOException {
        assertThat(reference().get("sprt")).hasSize(10).allSatisfy(row -> {
            Sprt.Model model = Sprt.Model.valueOf(row.get("model").asText().toUpperCase(Locale.ROOT));
            Sprt test = new Sprt(row.get("elo0").asDouble(), row.get("elo1").asDouble(), 0.05, 0.05, model);
            Tally tally = tally(row);
            double llr =
                    tally.pairs() > 0 ? test.on(tally).llr() : test.llr(tally.losses(), tally.draws(), tally.wins());
            // For nothing but wins the reference is 0.02% above the exact value, to which SprtTest holds ours.
            matches(llr, row, "llr", tally.losses() == 0 ? 0.03 : 0.005);
        });
    }

    private static void matches(double actual, JsonNode row, String field, double tolerance) {
        assertThat(actual).as("%s of %s", field, row).isCloseTo(row.get(field).asDouble(), within(tolerance));
    }

    private static Tally tally(JsonNode row) {
        Tally tally = Tally.of(
                row.path("wins").asLong(),
                row.path("draws").asLong(),
                row.path("losses").asLong());
        for (int halfPoints = 0; halfPoints < row.path("pentanomial").size(); halfPoints++) {
            for (int n = row.get("pentanomial").get(halfPoints).asInt(); n > 0; n--) {
                tally = tally.withPair(halfPoints / 2, halfPoints - halfPoints / 2);
            }
        }
        return tally;
    }

    private static JsonNode reference() throws IOException {
        return new ObjectMapper().readTree(Outside.data("match-statistics.json").toFile());
    }
}
