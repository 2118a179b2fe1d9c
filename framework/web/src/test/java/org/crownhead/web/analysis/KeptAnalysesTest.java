package org.crownhead.web.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two servers share one folder. The second knows an analysis of the first only from its files, as after a restart. */
class KeptAnalysesTest {
    private static final String ILLEGAL = "[White \"B\"] [Result \"1-0\"]\n\n1. d4 d5 2. Ke3 Nf6 {After it} 3. c4 1-0";
    private static final String DAMAGED = "Round three\n[White \"C\"]\n\n1. c4 (1. Nf3 d5\n2. g3 0-1";
    private static final String CLUB =
            "[White \"A\"]\n\n1. e4 e5 1/2-1/2\n\n" + ILLEGAL + "\n\n" + DAMAGED + "[White \"D\"]\n\n1. b3 *\n";

    @TempDir
    private static Path library;

    @AutoClose
    private static TestServer first;

    @AutoClose
    private static TestServer second;

    @BeforeAll
    static void start() {
        first = new TestServer(library);
        second = new TestServer(library);
    }

    @Test
    void anEditOfOneGameLeavesTheOthersWholeEvenIfTheyAreBad() throws IOException {
        JsonNode analysis = create("?name=club.pgn", CLUB.replace("\n", "\r\n"));
        String before = download(analysis).body();

        addMove(second, analysis, 1, "Nf3");

        assertThat(before).contains("1. d4 d5 2. Ke3 Nf6 {After it} 3. c4 1-0", DAMAGED, "1. b3 *");
        assertThat(download(analysis).body())
                .isEqualTo(before.replace("e4 e5", "e4 e5 2. Nf3"))
                .isEqualTo(Files.readString(library.resolve("analyses/" + id(analysis) + "/games.pgn")));
        assertThat(analysis.at("/games/2/text").asText()).isEqualTo(DAMAGED);
        assertThat(analysis.at("/games/3/record/tags/White").asText()).isEqualTo("D");
    }

    @Test
    void anEditOfAGameWithAnIllegalMoveKeepsWhatFollowsAndRepeatsTheError() {
        JsonNode analysis = create("", ILLEGAL);

        assertThat(addMove(first, analysis, 1, "e6").get("error").asText()).contains("Ke3");
        assertThat(download(analysis).body()).contains("2. Ke3 Nf6 {After it} 3. c4 e6 1-0");
    }

    @Test
    void editsOfOneGameInTwoPlacesAreBothKeptAndARepeatedOneOnce() {
        JsonNode analysis = create("", "1. e4 *\n\n1. d4 *");

        assertThat(addMove(first, analysis, 1, "e5").get("number").asInt()).isEqualTo(1);
        assertThat(addMove(first, analysis, 1, "e5").get("number").asInt()).isEqualTo(1);
        assertThat(addMove(second, analysis, 1, "c5").get("number").asInt()).isEqualTo(3);

        assertThat(download(analysis).body().lines().filter(line -> line.startsWith("1.")))
                .containsExactly("1. e4 e5 *", "1. d4 *", "1. e4 c5 *");
        assertThat(first.get("/api/library").body()).contains("3 games");
    }

    @Test
    void twoServersEditTheGamesOfOneFileAtOnce() {
        JsonNode analysis = create("", "1. e4 *\n\n".repeat(12));

        IntStream.rangeClosed(1, 12)
                .parallel()
                .forEach(number -> addMove(number % 2 == 0 ? first : second, analysis, number, "e5"));

        assertThat(download(analysis).body().lines().filter(line -> line.startsWith("1.")))
                .hasSize(12)
                .containsOnly("1. e4 e5 *");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ?name=club%202024.PGN      | 1. e4 *    | filename="club 2024.PGN"                               | [Event
            ?name=..%2F..%2Fup.pgn     | 1. e4 *    | filename="up.pgn"                                      | [Event
            ?name=%C5%9Eah%22.pgn      | 1. e4 *    | filename="_ah_.pgn"; filename*=UTF-8''%C5%9Eah%22.pgn  | [Event
            ?name=games.jsonl          | 1. e4 *    | filename="games.jsonl"                                 | {"version"
            ?variant=russian           | 1. c3-d4 * | filename="russian.pdn"                                 | [GameType "25
            ?letters=de                | 1. Sf3 *   | filename="chess.pgn"                                   | 1. Nf3
            """)
    void aDownloadHasTheFilesOwnNameAndFormat(String query, String text, String header, String content) {
        TestServer.Response file = download(create(query, text));

        assertThat(file.headers().firstValue("Content-Disposition")).contains("attachment; " + header);
        assertThat(file.body()).contains(content);
    }

    @Test
    void plainPgnGetsNoNoticeButAGuessOfAnotherVariantDoes() {
        assertThat(create("", "1. e4 e5 *").get("notices")).isEmpty();
        assertThat(create("", "1. 32-28 19-23 *").at("/notices/0").asText()).contains("guessed international");
    }

    @Test
    void theTextsOfTheGamesMakeUpTheFileHoweverLongItIs() {
        String file = ("\u200e" + CLUB + "{" + "long ".repeat(2000) + "}\n").repeat(30);

        List<GameWithText> games = GameWithText.split(file, "file", ReadOptions.of(TestServer.VARIANTS));

        assertThat(games.stream().map(GameWithText::text).collect(Collectors.joining()))
                .isEqualTo(file);
        assertThat(games.stream().filter(each -> each.game().isDamaged()).map(GameWithText::text))
                .hasSize(30)
                .containsOnly(DAMAGED);
    }

    @Test
    void aBadEditIsRefused() {
        String path = "/api/analyses/" + id(create("", "1. e4 *")) + "/games/";

        assertThat(first.post(path + "0?revision=x", "1. d4 *").error(404)).contains("from 1");
        assertThat(first.post(path + "1", "1. d4 *").error(400)).contains("revision");
        assertThat(first.post(path + "1?revision=x", "1. d4 (").error(400)).contains("not closed");
        assertThat(first.post(path + "1?revision=x", "1. d4 * 1. c4 *").error(400))
                .contains("one game");
    }

    private static JsonNode create(String query, String text) {
        return first.upload("/api/analyses" + query, text.getBytes(UTF_8)).json();
    }

    /** Saves a game, as it was when the analysis was created, with one more move. */
    private static JsonNode addMove(TestServer server, JsonNode analysis, int number, String move) {
        JsonNode game = analysis.get("games").get(number - 1).deepCopy();
        ((ArrayNode) game.at("/record/moves")).add(move);
        String path = "/api/analyses/%s/games/%d?revision=%s"
                .formatted(id(analysis), number, game.get("revision").asText());
        return server.upload(path, game.get("record").toString().getBytes(UTF_8))
                .json();
    }

    private static TestServer.Response download(JsonNode analysis) {
        return second.get("/api/library/analyses/" + id(analysis) + "/file");
    }

    private static String id(JsonNode analysis) {
        return analysis.get("id").asText();
    }
}
