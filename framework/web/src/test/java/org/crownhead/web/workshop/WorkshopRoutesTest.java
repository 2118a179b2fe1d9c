package org.crownhead.web.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WorkshopRoutesTest {
    private static final String SMALL =
            "{'id': 'mine', 'extends': 'russian', 'board': {'width': 6, 'height': 6, 'rows': 2}}";
    private static final String WIDER = SMALL.replace("'width': 6", "'width': 7");

    @AutoClose
    private final TestServer server = new TestServer();

    @Test
    void aDraftIsDescribedWithoutBeingInstalled() {
        JsonNode draft = post("check", SMALL).json();

        assertThat(draft.at("/variant/width").asInt()).isEqualTo(6);
        assertThat(draft.at("/variant/pieces/0/art").asText()).startsWith("data:image/svg+xml;base64,");
        assertThat(draft.at("/rules/kings/flying").asBoolean()).isTrue();
        assertThat(server.post("/api/position", "{'line': {'variant': 'mine'}}").error(400))
                .contains("unknown variant");
    }

    @Test
    void onlyRuleFilesOfFreeIdsAreTaken() {
        assertThat(post("keep", "{'id': 'dameo', 'extends': 'russian'}").error(400))
                .contains("is taken by Dameo");
        assertThat(post("keep", "{'id': '../x'}").error(400)).contains("\"id\": must be");
        assertThat(post("keep", "{'id': 'x', 'extends': 'reversi'}").error(400)).contains("cannot extend");
        assertThat(post("keep", "class X {}").error(400)).contains("not JSON");
        assertThat(server.get("/api/library").json().get("count").asInt()).isZero();
    }

    @Test
    void twoKeptGamesAreNeverFiledUnderOneNumber() {
        post("keep", "{'id': 'one', 'extends': 'russian', 'gameType': 77}").json();

        assertThat(post("keep", "{'id': 'two', 'extends': 'turkish', 'gameType': 77}")
                        .error(400))
                .contains("one has that number already");
    }

    @Test
    void aKeptGameIsInTheGalleryOfEveryServerOnTheFolderAndItsGamesOutlastARestart() {
        try (TestServer other = new TestServer(server.library())) {
            post("keep", SMALL).json();

            assertThat(other.get("/api/variants").json().findValuesAsText("id")).contains("mine");
        }
        String game = server.startGame("{'line': {'variant': 'mine', 'moves': ['b2-a3']}}");
        server.whileStopped(() -> {});

        assertThat(server.get(game).json().get("frames")).hasSize(2);
    }

    @Test
    void rulesAreNeitherChangedNorDeletedUnderAGame() {
        post("keep", SMALL).json();
        assertThat(post("keep", WIDER).error(409)).contains("another game in the gallery has the id");
        String game = server.startGame("{'line': {'variant': 'mine'}}");
        String item = "/api/library/variants/"
                + server.get("/api/workshop").json().at("/kept/mine").asText();

        assertThat(replace(WIDER).error(409)).contains("1 item in the library cannot be read without the former rules");
        assertThat(server.post(item + "/delete", "").error(409)).contains("1 item in the library");
        replace(SMALL.replace("'mine',", "'mine', 'name': 'Renamed',")).json();

        server.post(game.replace("/api/", "/api/library/") + "/delete", "").json();
        replace(WIDER).json();
        assertThat(server.get(item + "/file").body()).isEqualTo(WIDER.replace('\'', '"'));
    }

    @Test
    void eachTrialHasAnIdOfItsOwnAndLeavesTheAuthorsFree() {
        String first = post("try", SMALL).json().get("id").asText();
        String game = server.startGame("{'line': {'variant': '" + first + "'}}");

        assertThat(post("try", SMALL).json().get("id").asText()).isEqualTo(first);
        assertThat(post("try", WIDER).json().get("id").asText()).isNotEqualTo(first);
        assertThat(post("keep", WIDER).json().get("id").asText()).isEqualTo("mine");
        assertThat(post("try", WIDER).json().get("id").asText()).isEqualTo("mine");
        assertThat(server.get(game).json().at("/frames/0/pieces").asText()).hasSize(36);
    }

    @Test
    void aDamagedRuleFileIsListedWithItsReasonAndHarmsNoOtherGame() throws IOException {
        post("keep", SMALL).json();
        String item = server.get("/api/workshop").json().at("/kept/mine").asText();
        Files.writeString(server.library().resolve("variants/" + item + "/rules.json"), "{");

        assertThat(server.get("/api/library").json().at("/items/0/detail").asText())
                .contains("not JSON");
        assertThat(server.get("/api/variants").json().findValuesAsText("id"))
                .contains("chess")
                .doesNotContain("mine");
    }

    @Test
    void aFileIsReadInTheEncodingThatItWasSavedIn() {
        String text = "{\"name\": \"Şah\"}\r\n";

        JsonNode read = server.upload("/api/workshop/read", text.getBytes(StandardCharsets.UTF_16))
                .json();

        assertThat(read.get("text").asText()).isEqualTo(text);
    }

    @Test
    void balanceStreamsItsProgressAndThenItsReport() {
        List<JsonNode> lines =
                send("balance", Map.of("text", quoted(SMALL), "games", 2)).lines();

        assertThat(lines.get(0).has("percent")).isTrue();
        assertThat(lines.get(lines.size() - 1).get("title").asText()).isEqualTo("How mine plays");
        assertThat(send("balance", Map.of("text", quoted(SMALL), "games", 401)).error(400))
                .contains("limit of 400");
    }

    private TestServer.Response post(String route, String file) {
        return send(route, Map.of("text", quoted(file)));
    }

    private TestServer.Response replace(String file) {
        return send("keep", Map.of("text", quoted(file), "replaces", true));
    }

    private TestServer.Response send(String route, Map<String, Object> body) {
        return server.upload(
                "/api/workshop/" + route,
                new ObjectMapper().valueToTree(body).toString().getBytes(UTF_8));
    }

    private static String quoted(String file) {
        return file.replace('\'', '"');
    }
}
