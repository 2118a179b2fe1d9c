package org.crownhead.web.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.web.TestServer.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two servers share one folder. The second knows a game of the first only from its file, as after a restart. */
class KeptGamesTest {
    private static final String CHESS = "'line': {'variant': 'chess'}";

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
    void aGameResumesWithItsOpponentItsClocksAndItsStrictness() {
        String game = first.startGame("{" + CHESS + ", 'level': 2, 'side': 'black', 'clock': '5+3', 'strict': true}");
        first.advanceTime(Duration.ofSeconds(20));
        JsonNode state = first.post(game + "/move", "{'move': 'h6'}").json();

        assertThat(second.get(game).json()).isEqualTo(state);
        assertThat(state.at("/black/clock").asLong()).isEqualTo(283_000);
        assertThat(item(game).get("title").asText()).isEqualTo("Black against level 2");
    }

    @Test
    void aGameOfEachVariantResumesFromItsOwnStart() {
        for (JsonNode variant : first.get("/api/variants").json()) {
            String game = first.startGame("{'line': {'variant': " + variant.get("id") + "}}");
            assertThat(second.get(game).json()).isEqualTo(first.get(game).json());
        }
    }

    @Test
    void aDrillResumesAsADrill() {
        String game = first.startGame("{'line': {'variant': 'russian'}, 'level': 8, 'drill': 'two-kings'}");

        assertThat(second.get(game).json()).isEqualTo(first.get(game).json());
        assertThat(second.get(game).json().get("drill").asText()).isEqualTo("two-kings");
        assertThat(item(game).get("title").asText()).startsWith("Drill: ");
    }

    @Test
    void theAiRepliesToAMoveThatWasSavedBeforeItsServerWasKilled() throws IOException {
        String game = first.startGame("{" + CHESS + ", 'level': 1}");
        Files.writeString(file(game), Files.readString(file(game)).replaceFirst("\n\\*", "\n1. e4 *"));

        JsonNode state = second.get(game).json();

        assertThat(state.get("frames")).hasSize(3);
        assertThat(first.get(game).json()).isEqualTo(state);
    }

    @Test
    void aResultAndATakebackAreBothKept() throws IOException {
        String game = first.startGame("{'line': {'variant': 'chess', 'moves': ['e4', 'e5']}}");
        JsonNode resigned = first.post(game + "/resign", "").json();
        assertThat(second.get(game).json()).isEqualTo(resigned);
        assertThat(item(game).get("detail").asText()).isEqualTo("Black won, 1 move");

        second.post(game + "/undo", "").json();
        assertThat(first.get(game).json().get("outcome").isNull()).isTrue();
        first.post(game + "/undo", "").json();
        second.post(game + "/move", "{'move': 'c5'}").json();

        assertThat(Files.readString(file(game))).contains("\n1. e4 c5 *").doesNotContain("resignation");
    }

    @Test
    void aFlagThatFallsWhileNoPageIsOpenIsListedAndKept() {
        String game = first.startGame("{'line': {'variant': 'chess', 'moves': ['e4']}, 'clock': '1+0'}");
        first.advanceTime(Duration.ofSeconds(61));

        assertThat(item(game).get("detail").asText()).startsWith("White won");
        assertThat(second.get(game).json()).isEqualTo(first.get(game).json());
        assertThat(second.get(game).json().get("outcome"))
                .isEqualTo(json("{'winner': 'white', 'reason': 'time-forfeit'}"));
    }

    @Test
    void ofTwoMovesSentToTwoServersAtOnceExactlyOneIsPlayed() {
        for (int round = 0; round < 10; round++) {
            String game = first.startGame("{" + CHESS + "}");
            second.get(game).json();
            CompletableFuture<TestServer.Response> other =
                    CompletableFuture.supplyAsync(() -> second.post(game + "/move", "{'move': 'd4'}"));

            List<JsonNode> accepted = Stream.of(first.post(game + "/move", "{'move': 'e4'}"), other.join())
                    .filter(response -> response.status() == 200)
                    .map(TestServer.Response::json)
                    .toList();

            assertThat(accepted).containsExactly(first.get(game).json());
            assertThat(accepted).containsExactly(second.get(game).json());
        }
    }

    @Test
    void aGameThatOneServerDeletedIsGoneForTheOther() {
        String game = first.startGame("{" + CHESS + "}");
        second.post(game.replace("/api", "/api/library") + "/delete", "").json();

        assertThat(first.post(game + "/move", "{'move': 'e4'}").error(404)).contains("deleted");
        assertThat(file(game).getParent()).doesNotExist();
    }

    @Test
    void aGameWhoseVariantIsNotLoadedIsListedAndCanBeDownloaded() throws IOException {
        String game = first.startGame("{" + CHESS + "}");
        String text = "[Variant \"unloaded\"]\n\n1. a1 *\n";
        Files.writeString(file(game), text);

        assertThat(item(game).get("state").asText()).isEqualTo("unreadable");
        assertThat(first.get(game).error(400)).contains("--plugins");
        assertThat(first.get(game.replace("/api", "/api/library") + "/file").body())
                .isEqualTo(text);
    }

    private static Path file(String game) {
        return library.resolve(game.substring("/api/".length())).resolve("game.pgn");
    }

    private static JsonNode item(String game) {
        return first.get("/api/library")
                .json()
                .get("items")
                .valueStream()
                .filter(item -> game.endsWith(item.get("id").asText()))
                .findFirst()
                .orElseThrow();
    }
}
