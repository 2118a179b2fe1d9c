package org.crownhead.web.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.crownhead.arena.folder.MatchFolder;
import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.player.Players;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class KeptMatchRoutesTest {
    private static final String TWO_PLAYERS = "'variants': ['russian'], 'players': ['Level 1', 'Random']";

    @AutoClose
    private static final TestServer SERVER = new TestServer();

    @AfterEach
    void emptyTheLibrary() {
        for (JsonNode item : items()) {
            SERVER.post(Matches.inLibrary(item.get("id").asText()) + "/delete", "")
                    .json();
        }
        assertThat(items()).isEmpty();
    }

    @Test
    void allGamesAreOneFileInWhichEachIsReadAsItsOwnVariant() {
        String match = Matches.finish(
                SERVER, "{'variants': ['russian', 'chess', 'english', 'reversi'], 'players': ['Level 1', 'Random']}");

        TestServer.Response file = SERVER.get(Matches.inLibrary(match) + "/file");
        List<ReadGame> games = GameReader.of(file.body(), "all", ReadOptions.of(TestServer.VARIANTS)).stream()
                .toList();

        assertThat(games).allMatch(game -> game.error().isEmpty());
        assertThat(games)
                .extracting(game -> game.variant().orElseThrow().info().id())
                .containsExactly("russian", "russian", "chess", "chess", "english", "english", "reversi", "reversi");
        assertThat(file.body()).endsWith(SERVER.get(match + "/games/8/file").body());
        assertThat(SERVER.get(match + "/games/9/file").error(404)).contains("no game of that number");
        assertThat(SERVER.get(match).json().at("/results/variants/chess/games").asInt())
                .isEqualTo(2);
    }

    @Test
    void aMatchThatOutlivesItsServerIsResumedByTheArenaToTheSameGames() throws InterruptedException {
        String request = "{" + TWO_PLAYERS + ", 'games': 8, 'seed': 5, 'pause': ";
        String whole = Matches.finish(SERVER, request + "0}");
        String match = Matches.start(SERVER, request + "2000}");
        SERVER.post(match + "/pace", "{'pause': 3}").json();
        Matches.await(() -> SERVER.get(match + "/status").json().get("played").asInt() > 0);
        SERVER.post(match + "/pace", "{'pause': 2000}").json();

        SERVER.whileStopped(() -> {});

        assertThat(items().get(0).get("state").asText()).isEqualTo("unfinished");
        assertThat(Matches.state(SERVER, match)).isEqualTo("stopped");
        new Match(MatchFolder.planOf(folder(match)), TestServer.VARIANTS, MatchListener.NONE)
                .run(
                        new LocalRunner(TestServer.VARIANTS, Players.load(), 1),
                        MatchFolder.resume(folder(match), TestServer.VARIANTS, warning -> {}));
        assertThat(Matches.state(SERVER, match)).isEqualTo("finished");
        assertThat(gamesWithoutComments(match)).isEqualTo(gamesWithoutComments(whole));
    }

    @Test
    void aSecondServerShowsARunningMatchAndLeavesItAloneUntilItIsStopped() {
        String match = Matches.start(SERVER, Matches.SLOW);
        try (TestServer second = new TestServer(SERVER.library())) {
            assertThat(Matches.state(second, match)).isEqualTo("running");
            for (String action : List.of(match + "/resume", match + "/stop", Matches.inLibrary(match) + "/delete")) {
                assertThat(second.post(action, "").error(409)).contains("another server");
            }
            assertThat(SERVER.post(match + "/resume", "{'pause': 2000}").status())
                    .as("resuming twice")
                    .isEqualTo(200);

            SERVER.post(match + "/stop", "").json();
            second.post(match + "/resume", "").json();
            Matches.awaitEnd(SERVER, match);

            assertThat(SERVER.get(match).json().get("games")).hasSize(2);
        }
    }

    @Test
    void aThirdMatchIsRefusedAndLeavesNothing() {
        Matches.start(SERVER, Matches.SLOW);
        Matches.start(SERVER, Matches.SLOW);

        assertThat(SERVER.post("/api/matches", Matches.SLOW).error(429)).contains("2 matches at once");
        assertThat(items()).hasSize(2);
    }

    @Test
    void aFolderThatNamesAnotherPlayerIsNotResumed() throws IOException {
        String match = Matches.start(SERVER, Matches.SLOW);
        SERVER.post(match + "/stop", "").json();
        Path manifest = folder(match).resolve("match.json");
        Files.writeString(manifest, Files.readString(manifest).replace("random:", "uci:cmd=engine,"));

        assertThat(SERVER.post(match + "/resume", "").error(400)).contains("only the command line");
    }

    @Test
    void aRunThatFailsSaysWhyAndItsReportIsStillGivenInASandbox() throws IOException {
        String match = Matches.start(SERVER, Matches.SLOW);
        Files.createDirectories(folder(match).resolve(MatchFolder.REPORT).resolve("in the way"));

        JsonNode status = SERVER.post(match + "/stop", "").json();

        assertThat(status.get("failure").asText()).contains(MatchFolder.REPORT);
        TestServer.Response report = SERVER.get(match + "/report");
        assertThat(report.body()).contains("Stopped after 0 of 2 games");
        assertThat(report.headers().allValues("Content-Security-Policy"))
                .containsExactly("sandbox allow-scripts; frame-ancestors 'none'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'games': 2                     | Limits: 5000 nodes a move or 2000 ms a move
            'depth': 3                     | Limits: depth 3 or 2000 ms a move
            'movetime': 50                 | Limits: 50 ms a move
            'tc': '10+0.1'                 | Clock: 10 seconds, plus 0.1 seconds a move
            'format': 'swiss', 'rounds': 4 | Swiss of 4 rounds
            """)
    void aRequestSetsTheTerms(String fields, String term) {
        JsonNode match = SERVER.post("/api/matches", "{" + TWO_PLAYERS + ", 'pause': 2000, " + fields + "}")
                .json();

        assertThat(match.get("terms")).anyMatch(line -> line.asText().startsWith(term));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'format': 'swis'                 | did you mean swiss
            'rounds': 2                      | only a Swiss
            'format': 'swiss', 'rounds': 501 | limit of 1,000 games
            'games': 3                       | must be even
            'depth': 0                       | at least 1
            'movetime': 10001                | limit of 10,000 milliseconds
            'tc': '601'                      | limit of 600 seconds
            'tc': '1+11'                     | limit of 10,000 milliseconds
            'tc': '1/600'                    | as in 10+0.1
            'out': 'folder'                  | unknown field
            """)
    void aBadRequestIsRefusedAndLeavesNothing(String fields, String words) {
        assertThat(SERVER.post("/api/matches", "{" + TWO_PLAYERS + ", " + fields + "}")
                        .error(400))
                .contains(words);
        assertThat(items()).isEmpty();
    }

    private static JsonNode items() {
        return SERVER.get("/api/library").json().get("items");
    }

    private static Path folder(String match) {
        return SERVER.library().resolve("matches").resolve(Matches.id(match));
    }

    private static String gamesWithoutComments(String match) {
        return SERVER.get(Matches.inLibrary(match) + "/file").body().replaceAll("\\{[^}]*}|\\s|\\[Date.*", "");
    }
}
