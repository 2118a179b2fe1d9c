package org.crownhead.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.engine.search.SearchParameter;
import org.crownhead.player.PlayerSpec;
import org.crownhead.spi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningTest {
    private static final Variants VARIANTS = Variants.load();
    private static final SearchParameter TUNED = SearchParameter.values()[0];
    private static final int MIDDLE = (TUNED.min() + TUNED.max()) / 2;
    private static final String PLAYER = "alphabeta:eval=material," + TUNED.id() + "=" + MIDDLE;

    @TempDir
    private Path folder;

    @Test
    void pairSharesItsOpeningSwapsColoursAndMovesTheNumberTowardsItsWinner() throws InterruptedException {
        HigherWins runner = new HigherWins(3);
        TuningPlan plan = plan(PLAYER, new TuningLength.Pairs(40));

        TuningState end = new Tuning(plan, TuningState.initial(plan, 1), new Log()).run(runner);

        assertThat(end.games()).isEqualTo(80).isEqualTo(runner.orders.size());
        assertThat(end.start()).isEqualTo(Map.of(TUNED.id(), MIDDLE));
        assertThat(end.values().get(TUNED.id())).isGreaterThan(MIDDLE + 0.1 * (TUNED.max() - TUNED.min()));
        for (int game = 0; game < 80; game += 2) {
            GameOrder first = runner.orders.get(game);
            GameOrder second = runner.orders.get(game + 1);
            assertThat(second.opening()).isEqualTo(first.opening());
            assertThat(List.of(second.black(), second.white())).containsExactly(first.white(), first.black());
        }
        assertThat(runner.orders.stream().map(GameOrder::opening).distinct()).hasSize(40);
    }

    @Test
    void tuningThatGoesOnFromItsFilePlaysTheSameGames() throws InterruptedException {
        TuningPlan plan = plan(PLAYER, new TuningLength.Pairs(10));
        HigherWins whole = new HigherWins(1);
        Log log = new Log();
        TuningState end = new Tuning(plan, TuningState.initial(plan, 1), log).run(whole);
        stateFile(plan).write(log.states.get(3));

        HigherWins rest = new HigherWins(1);
        TuningState resumed = new Tuning(plan, stateFile(plan).read().orElseThrow(), new Log()).run(rest);

        assertThat(rest.orders).isEqualTo(whole.orders.subList(8, 20));
        assertThat(resumed.values()).isEqualTo(end.values());
    }

    @Test
    void timeThatEarlierRunsSpentCounts() throws InterruptedException {
        TuningPlan plan = plan(PLAYER, new TuningLength.Time(Duration.ofHours(1)));
        TuningState start = TuningState.initial(plan, 1);
        TuningState spent = new TuningState(1, 7, Duration.ofHours(1).toMillis(), start.start(), start.values());

        assertThat(new Tuning(plan, spent, new Log()).run(new HigherWins(1)).pairs())
                .isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version" : 1 | "version" : 2   | a later release
            "nodes" : "0" | "nodes" : "9"   | an unfinished tuning had nodes 9
            "pairs" : 0   | "pairs" : -1    | not the state of a tuning
            "values"      | "other"         | not the state of a tuning
            """)
    void stateOfAnotherTuningOrFormatIsRefused(String from, String to, String message) throws IOException {
        TuningPlan plan = plan(PLAYER, new TuningLength.Pairs(10));
        TuningStateFile file = stateFile(plan);
        file.write(TuningState.initial(plan, 1));
        Files.writeString(file.path(), Files.readString(file.path()).replace(from, to));

        assertThatThrownBy(file::read).hasMessageContainingAll("r.weights.tuning", message);
    }

    @Test
    void parametersAreChosenByNameOrPattern() {
        assertThat(TuningPlan.parametersNamed(List.of("*"))).containsExactly(SearchParameter.values());
        assertThat(TuningPlan.parametersNamed(List.of(TUNED.id(), TUNED.id()))).containsExactly(TUNED);
        assertThatThrownBy(() -> TuningPlan.parametersNamed(List.of(TUNED.id() + "x")))
                .hasMessageContaining("did you mean " + TUNED.id());
    }

    private TuningStateFile stateFile(TuningPlan plan) {
        return new TuningStateFile(folder.resolve("r.weights"), plan);
    }

    private static TuningPlan plan(String player, TuningLength length) {
        return new TuningPlan(
                VARIANTS, VARIANTS.get("russian"), PlayerSpec.parse(player), List.of(TUNED), Conditions.USUAL, length);
    }

    private static final class Log implements Tuning.Listener {
        final List<TuningState> states = new ArrayList<>();

        @Override
        public void advanced(TuningState state) {
            states.add(state);
        }

        @Override
        public void warned(String warning) {
            throw new AssertionError(warning);
        }
    }

    /** Gives each game to the player with the higher number, and reports it twice, as a cluster may. */
    private static final class HigherWins implements GameRunner {
        final List<GameOrder> orders = new ArrayList<>();
        private final int capacity;

        HigherWins(int capacity) {
            this.capacity = capacity;
        }

        @Override
        public void check(String player, String variant, Conditions conditions) {}

        @Override
        public int capacity() {
            return capacity;
        }

        @Override
        public void start(GameOrder order, Inbox inbox) {
            orders.add(order);
            Side winner = number(order.white()) > number(order.black()) ? Side.WHITE : Side.BLACK;
            GameResult result = new GameResult(order.number(), List.of(), winner, "no-moves", "", "");
            inbox.finished(result);
            inbox.finished(result);
        }

        @Override
        public void close() {}

        private static int number(GameOrder.Seat seat) {
            return Integer.parseInt(PlayerSpec.parse(seat.player()).values().get(TUNED.id()));
        }
    }
}
