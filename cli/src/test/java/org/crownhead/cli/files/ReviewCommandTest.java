package org.crownhead.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.crownhead.cli.Cli;
import org.crownhead.fixtures.Outside;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    private static final String MATE = "[White \"Ada\"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Oops} 4. Qxf7# 1-0\n";
    private static final String DRAUGHTS = "[GameType \"25\"] 1. c3-d4 f6-e5 2. d4:f6 g7:e5 *\n";

    @TempDir
    private Path folder;

    @Test
    void jsonHasALineForEachGameInOrderAndIsTheSameOnAnyThreads() throws IOException {
        String printed =
                review(MATE + DRAUGHTS + MATE, "--json", "--threads", "3").success();

        JsonNode first = new ObjectMapper().readTree(printed);
        assertThat(printed.lines())
                .map(line -> line.substring(0, 9))
                .containsExactly("{\"game\":1", "{\"game\":2", "{\"game\":3");
        assertThat(first.at("/accuracy/black").asDouble()).isBetween(1.0, 70.0);
        assertThat(first.at("/moves/5").toString())
                .startsWith("{\"ply\":6,\"move\":\"Nf6\",\"score\":null,\"mate\":-1,")
                .endsWith("\"judgement\":\"blunder\"}");
        assertThat(review(MATE + DRAUGHTS + MATE, "--json", "--threads", "1").out())
                .isEqualTo(printed);
    }

    @Test
    void theFileIsRewrittenInPlaceWithItsBadGameAndThePuzzlesGoElsewhere() throws IOException {
        Cli.Run run = review(MATE + "[Event \"bad\"] 1. e4 e5 2. Ke3 *", "--out", "a.pgn", "--puzzles", "p.pgn");

        assertThat(run.exit()).isOne();
        assertThat(run.out()).contains("1. Ada - ?", "3... Nf6", "blunder");
        assertThat(run.err()).contains("game 2", "2 games written, 1 reviewed", "1 puzzle written");
        assertThat(folder.resolve("a.pgn")).content().contains("Oops", "Blunder.", "Ke3");
        assertThat(folder.resolve("p.pgn")).content().contains("[FEN ", "Qxf7#");
    }

    @Test
    void whatWouldDestroyGamesOrCannotBeWrittenIsRefusedBeforeTheWork() throws IOException {
        assertThat(review(MATE + MATE, "--game", "2", "--out", "a.pgn").err()).contains("other games would be lost");
        assertThat(review(MATE + "1. e4 {open", "--out", "b.pgn").err()).contains("cannot be read whole");
        assertThat(review("1. c3-d4 *", "--out", "b.pgn").err()).contains("its variant is in doubt");
        assertThat(review(MATE, "--puzzles", "a.pgn").err()).contains("holds the games");
        assertThat(review(MATE, "--out", "b.pgn", "--puzzles", "./b.pgn").err()).contains("holds the games");
        assertThat(review(MATE, "--game", "2").err()).contains("has no game 2");
        Cli.Run run = review(MATE, "--out", "none/b.pgn");
        assertThat(run.err()).contains("no such file or folder");
        assertThat(run.out()).isEmpty();
        assertThat(folder.resolve("a.pgn")).hasContent(MATE);
    }

    @Test
    void aPlayerWithoutScoresIsNamedAsTheCause() throws IOException {
        Cli.Run run = review(MATE, "--player", "random");

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("the player gives no score");
    }

    @Test
    void anOutsideEngineFindsTheSameBlunderAndPuzzle() throws IOException {
        String engine = "uci:cmd=" + Outside.program("stockfish");

        assertThat(review(MATE, "--player", engine, "--puzzles", "p.pgn").success())
                .containsPattern("Nf6 +blunder");
        assertThat(folder.resolve("p.pgn")).content().contains("Qxf7#");
    }

    @Test
    void theTablesSeeAWinThatIsThrownAwayBeyondTheSearch() throws IOException {
        Cli cli = Cli.in(folder).with("CROWNHEAD_HOME", folder.resolve("home").toString());
        cli.run("tables", "chess", "--pieces", "3").success();
        Files.writeString(folder.resolve("a.pgn"), "[FEN \"8/8/4k3/8/4K3/8/4P3/8 w - - 0 1\"] 1. Kd3 Kd5 *");

        JsonNode move =
                cli.run("review", "a.pgn", "--depth", "1", "--json").json().at("/moves/0");

        JsonNode truth = cli.run("probe", "chess", "--position", "8/8/4k3/8/8/3K4/4P3/8 b - - 0 1", "--json")
                .json();
        assertThat(truth.get("result").asText()).isEqualTo("draw");
        assertThat(move.get("score").asInt()).isZero();
        assertThat(move.get("judgement").asText()).isEqualTo("blunder");
    }

    private Cli.Run review(String games, String... options) throws IOException {
        Files.writeString(folder.resolve("a.pgn"), games);
        return Cli.in(folder)
                .run(Stream.concat(Stream.of("review", "a.pgn", "--nodes", "1000", "--seed", "1"), Stream.of(options))
                        .toArray(String[]::new));
    }
}
