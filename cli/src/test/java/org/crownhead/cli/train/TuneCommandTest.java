package org.crownhead.cli.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.crownhead.cli.Cli;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.engine.search.SearchParameter;
import org.crownhead.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneCommandTest {
    private static final SearchParameter TUNED = SearchParameter.values()[0];
    private static final SearchParameter FIXED = SearchParameter.values()[1];

    @TempDir
    private Path folder;

    @Test
    void tuningThatFailedGoesOnAndWritesItsNumbersWithThePlayersOwn() throws InterruptedException, IOException {
        String[] tune = ("tune russian --games 4 --nodes 20 --json --out r.weights --parameters " + TUNED.id()
                        + " --player alphabeta:" + FIXED.id() + "=" + FIXED.max())
                .split(" ", -1);
        ClosingMatch broken = mock();
        when(broken.play(any(), any(), anyInt())).thenThrow(new BadInputException("cut off"));
        assertThat(Cli.in(folder).binding(ClosingMatch.class, broken).run(tune).err())
                .contains("cut off");

        Cli.Run run = Cli.in(folder).run(tune);

        JsonNode json = new ObjectMapper().readTree(run.success());
        int tuned = json.at("/parameters/" + TUNED.id() + "/tuned").asInt();
        assertThat(run.err()).contains("Going on after 4 games");
        assertThat(json.get("player").asText()).endsWith("," + TUNED.id() + "=" + tuned);
        assertThat(json.at("/match/games").asInt()).isEqualTo(2);
        assertThat(WeightsFile.read(folder.resolve("r.weights")).searchSettings())
                .containsEntry(TUNED.id(), tuned)
                .containsEntry(FIXED.id(), FIXED.max());
        assertThat(folder.resolve("r.weights.tuning")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --games 3                                | 2 | --games must be even
            --games 2 --minutes 1                    | 2 | not both
            --player random                          | 1 | only the player alphabeta can be tuned
            --parameters nonsense                    | 1 | unknown parameter "nonsense"
            --player alphabeta:eval=material --out r | 1 | no weights for russian
            --out absent/r                           | 1 | absent: no such file or folder
            --out notes.txt                          | 1 | not a weights file
            """)
    void mistakeIsReportedBeforeAnyGame(String options, int exit, String message) throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "my notes");

        Cli.Run run = Cli.in(folder).run(("tune russian " + options).split(" ", -1));

        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err()).contains(message);
    }
}
