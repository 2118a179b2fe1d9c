package org.crownhead.study.explore;

import static org.assertj.core.api.Assertions.assertThat;

import org.crownhead.records.filter.PositionFilter;
import org.crownhead.study.Records;
import org.junit.jupiter.api.Test;

class OpeningExplorerTest {
    @Test
    void transpositionsAreOnePositionAndVariationsDoNotCount() {
        PositionStatistics statistics = explore("""
                1. d4 Nf6 2. c4 e6 3. Nc3 1-0
                1. c4 e6 2. d4 Nf6 3. Nb1c3 1/2-1/2
                1. d4 e6 2. c4 Nf6 3. Nf3 *
                1. c4 Nf6 2. d4 e6 0-1
                1. e4 (1. d4 Nf6 2. c4 e6 3. g3) 1-0
                """, "d4", "Nf6", "c4", "e6");

        assertThat(statistics.total()).isEqualTo(new ResultCounts(4, 1, 1, 1));
        assertThat(statistics.moves())
                .containsExactly(
                        new PositionStatistics.MoveStatistics("Nc3", new ResultCounts(2, 1, 1, 0)),
                        new PositionStatistics.MoveStatistics("Nf3", new ResultCounts(1, 0, 0, 0)));
    }

    @Test
    void aGameThatRepeatsThePositionCountsOnce() {
        PositionStatistics statistics = explore("1. Nf3 Nf6 2. Ng1 Ng8 3. e4 1-0");

        assertThat(statistics.total().games()).isOne();
        assertThat(statistics.moves())
                .map(PositionStatistics.MoveStatistics::move)
                .containsExactly("Nf3");
    }

    @Test
    void aPositionPicksItsVariantFromAMixedFileAndResultsAreReadInItsStyle() {
        PositionStatistics statistics =
                explore("[Variant \"chess\"] 1. e4 1-0\n[GameType \"21\"] 1. 11-15 23-19 1-0", "11-15");

        assertThat(statistics.variant()).isEqualTo("english");
        assertThat(statistics.total()).isEqualTo(new ResultCounts(1, 0, 0, 1));
    }

    private static PositionStatistics explore(String text, String... moves) {
        OpeningExplorer explorer = new OpeningExplorer(
                new PositionFilter(variant -> variant.newGame().play(moves)));
        Records.readAll(text).forEach(explorer::add);
        return explorer.statistics();
    }
}
