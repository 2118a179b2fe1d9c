package org.crownhead.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.engine.TestPlayers.VARIANTS;
import static org.crownhead.engine.TestPlayers.analyze;
import static org.crownhead.engine.TestPlayers.bestMove;
import static org.crownhead.engine.TestPlayers.game;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.crownhead.engine.TestPlayers;
import org.crownhead.engine.eval.ShippedWeights;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.Analysis;
import org.crownhead.player.Monitor;
import org.crownhead.player.Score;
import org.crownhead.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlphaBetaTest {
    private static final String MATE_IN_TWO = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
    private static final Game START = VARIANTS.get("chess").newGame();

    @Test
    void mateOnTheFiftiethMoveIsAWin() throws InterruptedException {
        Analysis analysis = analyze("alphabeta:depth=3", game("chess", "6k1/8/6K1/8/8/8/8/1R6 w - - 99 80"));

        assertThat(bestMove(analysis)).isEqualTo("Rb8#");
        assertThat(analysis.score()).isEqualTo(Score.forced(1));
    }

    @ParameterizedTest
    @EnumSource(Technique.class)
    void quietSacrificeThatMatesIsFoundWithoutAnyOneTechnique(Technique technique) throws InterruptedException {
        Analysis analysis = analyze("alphabeta:depth=4,without=" + technique.id(), game("chess", MATE_IN_TWO));

        assertThat(bestMove(analysis)).isEqualTo("Ra6");
        assertThat(analysis.score()).isEqualTo(Score.forced(2));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            chess,   swing,      true
            chess,   correction, true
            chess,   razoring,   false
            russian, swing,      false
            russian, correction, false
            russian, razoring,   true
            russian, null-move,  false
            turkish, null-move,  true
            """)
    void someTechniquesAreUsedOnlyInTheGamesWhereTheyGain(String id, String technique, boolean isUsed)
            throws InterruptedException {
        Game start = VARIANTS.get(id).newGame();

        long with = analyze("alphabeta:depth=8", start).nodes();
        long without = analyze("alphabeta:depth=8,without=" + technique, start).nodes();

        assertThat(with != without).isEqualTo(isUsed);
    }

    @ParameterizedTest
    @EnumSource(SearchParameter.class)
    void everyParameterChangesTheSearch(SearchParameter parameter) throws InterruptedException {
        Game game = parameter.id().startsWith(Technique.RAZORING.id())
                ? VARIANTS.get("russian").newGame()
                : game("chess", "r2q1rk1/1p3pp1/p1n1b2p/3p4/3P4/1BN2Q1P/PP3PP1/3R1K1R w - - 0 18");
        String spec = "alphabeta:depth=9,hash=1," + parameter.id() + "=";

        assertThat(analyze(spec + parameter.min(), game).nodes())
                .isNotEqualTo(analyze(spec + parameter.max(), game).nodes());
    }

    @Test
    void numbersOfTheWeightsApplyUnlessThePlayerSetsItsOwn(@TempDir Path folder) throws InterruptedException {
        Path tuned = folder.resolve("tuned.weights");
        ShippedWeights.of(START.variant())
                .orElseThrow()
                .withSearchSettings(Map.of("futility-margin", 10))
                .write(tuned);
        String spec = "alphabeta:depth=7,eval=" + tuned;
        long nodes = analyze(spec, START).nodes();

        assertThat(analyze(spec + ",futility-margin=10", START).nodes()).isEqualTo(nodes);
        assertThat(analyze(spec + ",futility-margin=90", START).nodes()).isNotEqualTo(nodes);
    }

    @Test
    void searchStopsAtOnceAfterALongCaptureHasBeenGenerated() throws InterruptedException {
        Game longCapturesFollow = game("armenian", "B:WKa1:BKa3,Kc1,Kc3,Kb5,Kd5,Ke2,Kf4,Kf6,Kc7,Kg2");
        Monitor monitor = mock();
        when(monitor.shouldStop()).thenReturn(true);

        assertThat(analyze("alphabeta", longCapturesFollow, monitor).nodes()).isLessThanOrEqualTo(2);
    }

    @Test
    void nullMovePruningDoesNotHideZugzwang() throws InterruptedException {
        assertThat(analyze("alphabeta:depth=9", game("chess", MATE_IN_TWO)).score())
                .isEqualTo(Score.forced(2));
    }

    @Test
    void sideThatWillBeMatedCountsTheMovesAgainstIt() throws InterruptedException {
        assertThat(analyze("alphabeta:depth=4", game("chess", MATE_IN_TWO).play("Ra6"))
                        .score())
                .isEqualTo(Score.forced(-1));
    }

    @Test
    void losingSideTakesAPerpetualCheck() throws InterruptedException {
        Analysis analysis = analyze("alphabeta:depth=8", game("chess", "6k1/6p1/8/7Q/8/rr6/q7/6K1 w - - 0 1"));

        assertThat(bestMove(analysis)).isEqualTo("Qe8+");
        assertThat(analysis.score()).isEqualTo(Score.estimate(0));
    }

    @Test
    void quiescenceSeesTheRecapture() throws InterruptedException {
        Game guardedPawn = game("chess", "4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1");

        assertThat(bestMove(analyze("alphabeta:depth=1,eval=material", guardedPawn)))
                .isNotEqualTo("Qxd5");
    }

    @Property(tries = 25, seed = "7")
    void endgameScoreEqualsMinimax(@ForAll long seed) throws InterruptedException {
        Random random = new Random(seed);
        Game game = VARIANTS.get("reversi").newGame();
        while (game.plies() < 55 && !game.isOver()) {
            game = game.play(
                    game.legalMoves().get(random.nextInt(game.legalMoves().size())));
        }
        Game ending = game.isOver() ? game.undo() : game;

        Score score = analyze("alphabeta:depth=20,without=reductions+futility", ending)
                .score();

        assertThat(score.isForced() ? Integer.signum(score.value()) : score.value())
                .isEqualTo(solve(ending));
    }

    @Test
    void eachLineBeginsWithAnotherMoveAndTheBestComesFirst() throws InterruptedException {
        Monitor monitor = mock(Monitor.class);
        when(monitor.lines()).thenReturn(3);

        List<Analysis.Line> lines = analyze("alphabeta:depth=5", START, monitor).lines();

        assertThat(lines).map(line -> line.moves().get(0)).hasSize(3).doesNotHaveDuplicates();
        assertThat(lines).map(line -> -line.score().value()).isSorted();
        verify(monitor, times(5)).progress(any());
    }

    @Test
    void searchWithNoLimitAnswersWhenStopped() throws InterruptedException {
        Monitor monitor = mock(Monitor.class);
        when(monitor.shouldStop()).thenReturn(false, false, true);

        Analysis analysis = analyze("alphabeta", START, monitor);

        assertThat(analysis.nodes()).isLessThan(200);
        assertThat(START.legalMoves()).map(Move::text).contains(bestMove(analysis));
    }

    @Test
    void nodeLimitIsKeptAndGivesTheSameLineEveryTime() throws InterruptedException {
        Analysis analysis = analyze("alphabeta:nodes=5000", START);

        assertThat(analysis.nodes()).isBetween(5000L, 5010L);
        assertThat(analyze("alphabeta:nodes=5000", START).lines()).isEqualTo(analysis.lines());
    }

    @Test
    void threadsAgreeOnAMateAndLeaveNoneRunning() throws InterruptedException {
        assertThat(analyze("alphabeta:depth=9,threads=3", game("chess", MATE_IN_TWO))
                        .score())
                .isEqualTo(Score.forced(2));
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("search helper")) {
                assertThat(thread.getStackTrace())
                        .noneMatch(frame -> frame.getClassName().equals(RootSearch.class.getName()));
            }
        }
    }

    @Test
    void quiescenceDoesNotExplodeOnABoardFullOfQueens() throws InterruptedException {
        Game manyQueens = game("chess", "kb6/ppqqqqqq/1qqq4/8/8/4QQQ1/QQQQQQPP/6BK w - - 0 1");

        assertThat(analyze("alphabeta:depth=1,eval=material", manyQueens).nodes())
                .isLessThan(2_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chess", "russian", "turkish", "armenian", "tama"})
    void depthFourOnMaterialBeatsRandom(String variant) throws InterruptedException {
        assertThat(TestPlayers.score(variant, "alphabeta:depth=4,eval=material,hash=1", "random", 20))
                .isGreaterThanOrEqualTo(0.95);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            alphabeta:level=9         | level must be a whole number from 1 to 8
            alphabeta:without=cunning | without must be some of pvs, aspiration
            alphabeta:futility-base=999 | futility-base must be a whole number from 0 to 300
            alphabeta:thread=2        | did you mean threads?
            alphabeta:eval=absent     | absent: no such file
            """)
    void wrongSettingIsNamed(String spec, String message) {
        assertThatThrownBy(() -> TestPlayers.player(spec, START.variant()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    /** Returns 1, 0 or -1 for the side to move. */
    private static int solve(Game game) {
        return game.outcome()
                .map(outcome -> (int) (2 * outcome.points(game.turn())) - 1)
                .orElseGet(() -> game.legalMoves().stream()
                        .mapToInt(move -> -solve(game.play(move)))
                        .max()
                        .orElseThrow());
    }
}
