package org.crownhead.web.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class StreamedMatchRoutesTest {
    @AutoClose
    private static final TestServer SERVER = new TestServer();

    @Test
    void aMatchStreamsEachMoveEachResultAndTheStandings() {
        List<JsonNode> events = SERVER.post(
                        "/api/match", "{'variants': ['russian', 'reversi'], 'players': ['Level 2', 'Random']}")
                .lines();
        JsonNode last = events.get(events.size() - 1);
        assertThat(events)
                .filteredOn(it -> it.has("outcome"))
                .extracting(it -> it.get("game").asInt())
                .containsExactlyInAnyOrder(1, 2, 3, 4);
        assertThat(events).filteredOn(it -> it.has("frame")).hasSizeGreaterThan(40);
        assertThat(last.get("played").asInt()).isEqualTo(4);
        assertThat(last.findValuesAsText("player")).containsExactlyInAnyOrder("Level 2", "Random");
        assertThat(last.findValues("points").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isEqualTo(4);
        assertThat(SERVER.get("/api/library").json().get("items")).isEmpty();
    }

    @Test
    void onlyTheListedPlayersCanBeNamed() {
        for (String player : List.of("uci:cmd=sh", "script:cmd=sh", "dxp", "Level 1,eval=weights", "alphabeta")) {
            assertThat(SERVER.post("/api/match", "{'variants': ['chess'], 'players': ['Random', '" + player + "']}")
                            .error(400))
                    .startsWith("unknown player");
        }
    }

    @Test
    void aMatchIsBounded() {
        assertThat(SERVER.post(
                                "/api/match",
                                "{'variants': ['chess', 'pawns'], 'players': ['Random', 'MCTS'], 'games': 502}")
                        .error(400))
                .contains("limit of 1,000 games");
    }
}
