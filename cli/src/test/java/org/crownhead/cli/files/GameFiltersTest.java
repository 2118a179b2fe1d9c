package org.crownhead.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.crownhead.cli.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameFiltersTest {
    private static final String GAMES = """
        [Event "1"] [White "Tal, Mikhail"] [Black "Şahin, Işıl"] 1. d4 Nf6 2. c4 e6 1-0
        [Event "2"] [White "Talbot"] [Black "Mikhail TAL"] 1. c4 e6 2. d4 Nf6 3. g3 1-0
        [Event "3"] [White "Ada"] [Black "Bo"] 1. e4 1/2-1/2
        [Event "4"] [GameType "25"] [White "Ada"] 1. c3-d4 0-2
        """;

    @TempDir
    private Path folder;

    @BeforeEach
    void writeGames() throws IOException {
        Files.writeString(folder.resolve("a.pgn"), GAMES);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--player;tal | 12",
                "--player;mikhail tal;--result;loss | 2",
                "--player;tal;--result;win | 1",
                "--black;isil sahin | 1",
                "--white;Ada;--result;draw | 3",
                "--result;0-1 | 4",
                "--result;white | 12",
                "--black;tal;--result;loss | 2",
                "--moves;d4 e6 c4 Nf6 | 12",
                "--position;rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1 | 3",
                "--moves;c3-d4 | 4"
            })
    void convertKeepsTheGamesThatMatch(String options, String events) throws IOException {
        run("convert;a.pgn;b.pgn;" + options).success();

        assertThat(Pattern.compile("Event \"(\\d)")
                        .matcher(Files.readString(folder.resolve("b.pgn")))
                        .results()
                        .map(event -> event.group(1))
                        .collect(Collectors.joining()))
                .isEqualTo(events);
    }

    @Test
    void aFilterNeverReplacesTheOnlyCopyOrAnEarlierResultByNothing() throws IOException {
        Files.writeString(folder.resolve("b.pgn"), "earlier");

        assertThat(run("convert;a.pgn;a.pgn;--player;tal").err()).contains("would be lost");
        assertThat(run("convert;a.pgn;b.pgn;--player;nobody").err()).contains("has no game that matches");
        assertThat(folder.resolve("a.pgn")).hasContent(GAMES);
        assertThat(folder.resolve("b.pgn")).hasContent("earlier");
    }

    @Test
    void aWrongFilterIsNamed() {
        assertThat(run("convert;a.pgn;b.pgn;--result;win").err()).contains("needs a player");
        assertThat(run("convert;a.pgn;b.pgn;--result;good").err()).contains("\"good\" is no result");
        assertThat(run("convert;a.pgn;b.pgn;--moves;e5").err()).contains("in chess: --moves, move 1");
        assertThat(run("explore;a.pgn;--position;8/8").err()).contains("in chess: bad position");
        assertThat(folder.resolve("b.pgn")).doesNotExist();
    }

    @Test
    void exploreTakesTheSameFiltersAndSaysWhatItLeavesOut() {
        Cli.Run run = run("explore;a.pgn;a.pgn;--white;ada;--json");

        assertThat(run.success().strip())
                .isEqualTo("{\"variant\":\"chess\",\"games\":2,\"white\":0,\"draws\":2,\"black\":0,"
                        + "\"moves\":[{\"move\":\"e4\",\"games\":2,\"white\":0,\"draws\":2,\"black\":0}]}");
        assertThat(run.err()).contains("only chess is counted, not 2 games of other variants");
    }

    private Cli.Run run(String words) {
        return Cli.in(folder).run(words.split(";", -1));
    }
}
