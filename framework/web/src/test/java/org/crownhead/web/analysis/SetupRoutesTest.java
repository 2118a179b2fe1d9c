package org.crownhead.web.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetupRoutesTest {
    @AutoClose
    private final TestServer server = new TestServer();

    @ParameterizedTest
    @ValueSource(strings = {"reversi", "hex", "morris", "connect4"})
    void aPluginNeedsNoCodeForTheEditor(String id) {
        JsonNode frame = server.post("/api/position", "{'line': {'variant': '" + id + "'}}")
                .json()
                .get("frame");
        ObjectNode setup = frame.<ObjectNode>deepCopy().retain("pieces", "hands", "turn");

        JsonNode verdict = judge(id, setup.toString()).json();

        assertThat(verdict.get("position")).isEqualTo(frame.get("position"));
        assertThat(verdict.get("problem").isNull()).isTrue();
    }

    @Test
    void aFinishedGameIsLegalButOver() {
        JsonNode verdict = judge("russian", "{'position': 'B:Wa1:B'}").json();

        assertThat(verdict.get("over").asBoolean()).isTrue();
        assertThat(verdict.at("/notes/0").asText()).startsWith("the game is over: White wins");
    }

    @Test
    void whatNoEditorCouldHoldIsRefused() {
        String empty = ".".repeat(63);

        assertThat(judge("chess", "{'pieces': 'K', 'turn': 'white'}").error(400))
                .contains("each of 64 squares");
        assertThat(judge("russian", "{'pieces': '.w" + empty.substring(1) + "', 'turn': 'white'}")
                        .error(400))
                .contains("can stand on b1");
        assertThat(judge(
                                "crazyhouse",
                                "{'pieces': 'K" + empty + "', 'turn': 'white', 'hands': {'white': {'P': 999999999}}}")
                        .error(400))
                .contains("a hand holds 0 to 64");
    }

    private TestServer.Response judge(String variant, String setup) {
        return server.post("/api/setup", "{'variant': '" + variant + "', 'setup': " + setup + "}");
    }
}
