package org.crownhead.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpsaTest {
    private static final int TRIALS = 20_000;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void noisyGamesLeadToTheTopOfAParaboloidWhateverEachNumbersScale(long seed) {
        Spsa spsa = new Spsa(
                List.of(new Spsa.Range(0, 10_000), new Spsa.Range(-50, 50), new Spsa.Range(0, 4)),
                List.of(8000.0, -20.0, 0.0));

        play(
                spsa,
                point -> -300
                        * (Math.pow((point.get(0) - 4000) / 10_000.0, 2)
                                + Math.pow((point.get(1) - 15) / 100.0, 2)
                                + Math.pow((point.get(2) - 2) / 4.0, 2)),
                seed);

        assertThat(spsa.value(0)).isCloseTo(4000, within(500.0));
        assertThat(spsa.value(1)).isCloseTo(15, within(5.0));
        assertThat(spsa.value(2)).isCloseTo(2, within(0.4));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void numberStopsAtItsBoundAndOneWithoutEffectStaysNear(long seed) {
        Spsa spsa = new Spsa(List.of(new Spsa.Range(0, 100), new Spsa.Range(0, 100)), List.of(50.0, 50.0));

        play(
                spsa,
                point -> {
                    assertThat(point.get(0)).isBetween(0, 100);
                    return 2.0 * point.get(0);
                },
                seed);

        assertThat(spsa.value(0)).isBetween(97.0, 100.0);
        assertThat(spsa.value(1)).isCloseTo(50, within(30.0));
    }

    /** Each trial is two games without draws between players of the given Elo. */
    private static void play(Spsa spsa, ToDoubleFunction<List<Integer>> elo, long seed) {
        Random random = new Random(seed);
        for (int done = 0; done < TRIALS; done++) {
            Spsa.Trial trial = spsa.trial((double) done / TRIALS, TRIALS, random);
            double lead = elo.applyAsDouble(trial.plus()) - elo.applyAsDouble(trial.minus());
            double expected = 1 / (1 + Math.pow(10, -lead / 400));
            spsa.update(
                    trial,
                    random.doubles(2).map(luck -> luck < expected ? 1 : -1).sum());
        }
    }
}
