package org.crownhead.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.conformance.Faults.caught;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import org.crownhead.conformance.Report.Result;
import org.crownhead.conformance.Report.Status;
import org.crownhead.grid.GridBoard;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.MoveList;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

class ConformanceTest {
    /** Throws at a capture, which the third ply can be. */
    private static class Squeamish extends Breakable {
        @Override
        void makeOn(GridBoard grid, long move) {
            if (captures(grid, move)) {
                throw new IllegalStateException("no captures");
            }
            grid.make(move);
        }
    }

    @Test
    void soundVariantPassesAndASeedGivesOneReport() {
        Conformance checks = Conformance.of(new Breakable()).withGames(5);
        Report report = checks.run();

        assertThat(report.results())
                .map(Result::status)
                .containsOnly(Status.PASSED)
                .hasSize(Check.values().length);
        assertThat(report.games()).isEqualTo(5);
        assertThat(checks.run()).isEqualTo(report);
        assertThat(checks.withSeed(2).run().plies()).isNotEqualTo(report.plies());
    }

    @Test
    void exceptionIsAFindingWithTheShortestLineAndSkipsWhatReliesOnIt() {
        Finding finding = caught(Check.PLAY, "threw IllegalStateException: no captures", new Squeamish());

        assertThat(finding.moves()).hasSize(3);
        assertThat(finding.command())
                .isEqualTo("crownhead check duel --moves '" + String.join(" ", finding.moves()) + "'");
        assertThat(Conformance.of(new Squeamish()).run().results().subList(1, 4))
                .map(Result::status)
                .containsOnly(Status.SKIPPED);
    }

    @Test
    void openingShowsTheFindingAgain() {
        List<String> moves = List.of("a1-b2", "a4-b3", "b2-b3");

        assertThat(caught(
                                Check.PLAY,
                                "no captures",
                                Conformance.of(new Squeamish()).withOpening(null, moves))
                        .moves())
                .isEqualTo(moves);
    }

    @Test
    void badOpeningIsTheUsersFault() {
        Conformance checks = Conformance.of(new Duel());

        assertThatThrownBy(checks.withOpening(null, List.of("a1-a3"))::run).isInstanceOf(IllegalMoveException.class);
        assertThatThrownBy(checks.withOpening("8/8", List.of())::run).isInstanceOf(BadPositionException.class);
    }

    @Test
    void startsDrawnByLotAreCheckedAndNamed() {
        Finding finding = caught(Check.OUTCOMES, "\"Lot\"", new Breakable() {
            @Override
            public Shell newBoard(RandomGenerator random) {
                return readPosition("ggg/3/3/GGG w", warning -> {});
            }

            @Override
            public List<String> claims(Shell board) {
                return board.grid.count(0) == 3 ? List.of("Lot") : List.of();
            }
        });

        assertThat(finding.command()).isEqualTo("crownhead check duel --position 'ggg/3/3/GGG w'");
    }

    @Test
    void hangIsAFindingThatEndsTheRun() {
        Duel sleeper = new Duel() {
            @Override
            public void generate(GridBoard board, MoveList moves) {
                while (board.plies() == 2 && !Thread.currentThread().isInterrupted()) {
                    LockSupport.park();
                }
                if (board.plies() != 2) {
                    super.generate(board, moves);
                }
            }
        };

        assertThat(caught(
                                Check.PLAY,
                                "hung",
                                Conformance.of(sleeper).withGames(1).withPatience(Duration.ofSeconds(2)))
                        .moves())
                .hasSize(2);
    }

    @Test
    void variantWithoutABoardIsAFinding() {
        Finding finding = caught(Check.PLAY, "UnsupportedOperationException", new Breakable() {
            @Override
            public Shell newBoard() {
                throw new UnsupportedOperationException();
            }
        });

        assertThat(finding.lines()).contains("before the first move");
    }

    @Test
    void movesThatCannotBeWrittenAreShownByCodeAndSeed() {
        Finding finding = caught(Check.PLAY, "no captures", new Squeamish() {
            @Override
            public String writeMove(Shell board, long move) {
                throw new UnsupportedOperationException();
            }
        });

        assertThat(finding.moves()).hasSize(3).allMatch(move -> move.startsWith("#"));
        assertThat(finding.command()).endsWith("--seed 1 --games 12");
    }

    @Test
    void commandKeepsAnyTextOneWordOfTheShell() {
        Finding finding =
                new Finding("", Optional.empty(), List.of(), List.of("check")).withArguments(List.of("Bo's $x.java"));

        assertThat(finding.command()).isEqualTo("crownhead check 'Bo'\\''s $x.java'");
    }

    @Test
    void junitSeesAFailureAndSkips() {
        DynamicContainer duel = (DynamicContainer)
                ConformanceTests.of(() -> List.of(new Squeamish())).findFirst().orElseThrow();
        List<DynamicTest> tests =
                duel.getChildren().map(DynamicTest.class::cast).toList();

        assertThatThrownBy(tests.get(0).getExecutable()::execute)
                .isInstanceOf(AssertionFailedError.class)
                .hasMessageContainingAll("no captures", "again: crownhead check duel");
        assertThatThrownBy(tests.get(1).getExecutable()::execute).isInstanceOf(TestAbortedException.class);
    }

    @Test
    void speedCountsWhatAVariantAllocates() {
        Duel hoarder = new Duel() {
            final Object[] kept = new Object[1];

            @Override
            protected void play(GridBoard board, long move) {
                kept[0] = new byte[10_000];
                super.play(board, move);
            }
        };

        assertThat(Speed.of(hoarder, Duration.ofMillis(20)).orElseThrow().bytesPerMove())
                .isGreaterThan(10_000);
        assertThat(Speed.of(new Duel(), Duration.ofMillis(20)).orElseThrow().bytesPerMove())
                .isLessThan(1_000);
        assertThat(Speed.of(new Squeamish(), Duration.ofMillis(20))).isEmpty();
    }
}
