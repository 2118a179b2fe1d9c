package org.crownhead.cli.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import org.crownhead.arena.stats.Rating;
import org.crownhead.arena.stats.Tally;
import org.crownhead.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
    @TempDir
    private Path folder;

    @Test
    void pluginIsTrainedMatchedAndTrainedAgain() {
        Cli cli = Cli.in(folder).with("CROWNHEAD_PLUGINS", Cli.examplesJar());
        String[] train = {"train", "reversi", "--minutes", "0.001", "--games", "2", "--out", "a,b.weights"};

        assertThat(cli.run(train).success()).contains("Wrote", "Against piece values and mobility", "of 2 points");
        assertThat(cli.run(train).success()).contains("Against the previous weights");
        assertThat(cli.run("analyze", "chess", "--player", "alphabeta:eval=" + folder.resolve("a\\,b.weights"))
                        .err())
                .contains("these weights are for reversi, not chess");
    }

    @Test
    void closingMatchGetsTheRequestedGamesAndItsResultIsPrinted() throws InterruptedException {
        Cli.Run run = withClosingMatch(Tally.of(3, 1, 2))
                .run("train russian --minutes 0.00001 --nodes 10 --games 6 --out r.weights".split(" "));

        assertThat(run.success().lines()).endsWith("Against the previous weights: 3.5 of 6 points; Elo: unknown");
        assertThat(run.err()).doesNotContain("lost");
    }

    @Test
    void weightsThatLoseTheClosingMatchAreReportedAndThoseBeforeThemKept() throws IOException, InterruptedException {
        Cli cli = withClosingMatch(Tally.of(2, 1, 3));
        String[] train = "train russian --minutes 0.00001 --nodes 10 --games 6 --out r.weights".split(" ");

        assertThat(cli.run(train).err()).contains("r.weights lost the closing match; train longer");
        byte[] first = Files.readAllBytes(folder.resolve("r.weights"));

        assertThat(cli.run(train).err()).contains("lost the closing match", "r.weights.previous");
        assertThat(folder.resolve("r.weights.previous")).hasBinaryContent(first);
    }

    @Test
    void fileThatHoldsSomethingElseIsNotOverwritten() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");

        Cli.Run run = Cli.in(folder).run("train", "russian", "--out", "notes.txt");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("not a weights file");
        assertThat(notes).hasContent("my notes");
    }

    @Test
    void folderThatDoesNotExistIsReportedBeforeAnyTraining() {
        Cli.Run run = Cli.in(folder).run("train", "russian", "--out", "absent/r.weights");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("absent: no such file or folder");
    }

    @Test
    void timeMustBePositive() {
        assertThat(Cli.in(folder)
                        .run("train", "russian", "--out", "r", "--minutes", "0")
                        .exit())
                .isEqualTo(2);
    }

    private Cli withClosingMatch(Tally tally) throws InterruptedException {
        ClosingMatch match = mock();
        when(match.play(argThat(plan -> plan.games() == tally.games()), any(), anyInt()))
                .thenReturn(new ClosingMatch.Result(
                        tally, new Rating(OptionalDouble.empty(), Optional.empty(), "unknown")));
        return Cli.in(folder).binding(ClosingMatch.class, match);
    }
}
