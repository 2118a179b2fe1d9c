package org.crownhead.web.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.web.TestServer.json;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameRoutesTest {
    private static final String CHESS = "'line': {'variant': 'chess'}";

    @AutoClose
    private static final TestServer SERVER = new TestServer();

    @Test
    void aMoveIsAnsweredAtOnceAndAgainWithTheReply() {
        String game = SERVER.startGame("{" + CHESS + ", 'level': 1}");
        List<JsonNode> states = SERVER.post(game + "/move", "{'move': 'e2e4'}").lines();
        assertThat(states).extracting(state -> state.get("frames").size()).containsExactly(2, 3);
        assertThat(states)
                .extracting(state -> state.get("thinking").asBoolean())
                .containsExactly(true, false);
        assertThat(states.get(0).at("/frames/1/move"))
                .isEqualTo(json("{'text': 'e4', 'route': [12, 28], 'victims': []}"));
        assertThat(SERVER.get(game).json()).isEqualTo(states.get(1));
    }

    @Test
    void theAiOpensWhenTheHumanTakesTheSecondSide() {
        String game = SERVER.startGame("{'line': {'variant': 'reversi'}, 'level': 1, 'side': 'white'}");
        assertThat(SERVER.get(game).json().at("/frames/1/turn").asText()).isEqualTo("white");
        assertThat(SERVER.post(game + "/undo", "").error(400)).isEqualTo("you have no move to take back");
    }

    @Test
    void undoTakesBackTheReplyTooAndAnotherMoveMayFollow() {
        String game = SERVER.startGame("{" + CHESS + ", 'level': 1}");
        play(game, "e4");
        assertThat(SERVER.post(game + "/undo", "").json().get("frames")).hasSize(1);
        assertThat(play(game, "d4").at("/frames/1/move/text").asText()).isEqualTo("d4");
    }

    @Test
    void anIllegalMoveIsRefusedWithItsReason() {
        String game = SERVER.startGame("{'line': {'variant': 'international', 'position': 'W:W28:B5,33'}}");
        assertThat(SERVER.get(game).json().at("/entry/mustCapture").asBoolean()).isTrue();
        assertThat(SERVER.post(game + "/move", "{'move': '28-22'}").error(400)).contains("compulsory", "28x39");
    }

    @Test
    void aTouchedPieceMustMove() {
        String game = SERVER.startGame("{" + CHESS + ", 'strict': true}");
        assertThat(SERVER.post(game + "/entry", "{'clicked': [6]}").json().get("next"))
                .isEqualTo(json("[21, 23]"));
        assertThat(SERVER.post(game + "/entry", "{'clicked': [12]}").json().get("next"))
                .isEmpty();
        assertThat(SERVER.get(game).json().at("/entry/next")).isEqualTo(json("[6]"));
        assertThat(SERVER.post(game + "/move", "{'move': 'e4'}").error(400)).contains("touching the knight on g1");
        play(game, "Nf3");
        assertThat(SERVER.post(game + "/undo", "").error(400)).contains("strict");
    }

    @Test
    void aClockRunsAndItsFlagFalls() {
        String game = SERVER.startGame("{" + CHESS + ", 'clock': '1+2'}");
        SERVER.advanceTime(Duration.ofSeconds(10));
        assertThat(play(game, "e4").at("/white/clock").asLong()).isEqualTo(52_000);
        SERVER.advanceTime(Duration.ofSeconds(61));
        assertThat(SERVER.get(game).json().get("outcome"))
                .isEqualTo(json("{'winner': 'white', 'reason': 'time-forfeit'}"));
        assertThat(SERVER.get(game + "/file").body()).contains("[TimeControl \"60+2\"]", "1. e4", "0:00:52", "1-0");
    }

    @Test
    void aRepetitionIsClaimedWithTheMoveThatMakesIt() {
        String game = SERVER.startGame("{" + CHESS + "}");
        assertThat(SERVER.post(game + "/claim", "").error(400)).contains("No draw can be claimed");
        assertThat(play(game, "Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1").get("claim"))
                .isEqualTo(json("{'reason': 'threefold-repetition', 'move': 'Ng8'}"));
        assertThat(SERVER.post(game + "/claim", "{'move': 'Ng8'}")
                        .json()
                        .at("/outcome/reason")
                        .asText())
                .isEqualTo("threefold-repetition");
    }

    @Test
    void aHumanDeclinesOrAcceptsADraw() {
        String game = SERVER.startGame("{" + CHESS + "}");
        play(game, "e4", "e5");
        assertThat(SERVER.post(game + "/offer", "").json().get("offer").asText())
                .isEqualTo("white");
        SERVER.post(game + "/decline", "");
        assertThat(SERVER.post(game + "/accept", "").error(400)).isEqualTo("no draw is on offer");
        SERVER.post(game + "/offer", "");
        assertThat(SERVER.post(game + "/accept", "")
                        .json()
                        .at("/outcome/reason")
                        .asText())
                .isEqualTo("agreement");
    }

    @Test
    void theAiAcceptsADrawUnlessItStandsBetter() {
        String start = "{'line': {'variant': 'chess', 'position': '%s w - - 0 40'}, 'level': 5}";
        String losing = SERVER.startGame(start.replace("%s", "4k3/8/8/8/8/8/8/Q3K3"));
        String winning = SERVER.startGame(start.replace("%s", "q3k3/8/8/8/8/8/7P/4K3"));
        assertThat(SERVER.post(losing + "/offer", "")
                        .json()
                        .at("/outcome/reason")
                        .asText())
                .isEqualTo("agreement");
        JsonNode declined = SERVER.post(winning + "/offer", "").json();
        assertThat(List.of(declined.get("offer"), declined.get("outcome"))).allMatch(JsonNode::isNull);
    }

    @Test
    void resigningEndsTheGame() {
        String game = SERVER.startGame("{" + CHESS + ", 'level': 1, 'side': 'black'}");
        assertThat(SERVER.post(game + "/resign", "")
                        .json()
                        .at("/outcome/winner")
                        .asText())
                .isEqualTo("white");
        assertThat(SERVER.post(game + "/move", "{'move': 'e5'}").error(400)).contains("the game is over");
    }

    @Test
    void aDrillBeginsFromItsOwnPositionAndStatesItsTask() {
        JsonNode drill = SERVER.get("/api/variants").json().at("/0/drills/0");
        JsonNode state = SERVER.post("/api/games", "{" + CHESS + ", 'level': 1, 'drill': " + drill.get("id") + "}")
                .json();
        assertThat(state.at("/frames/0/pieces").asText().replace(".", "")).hasSizeBetween(3, 4);
        assertThat(state.get("status").toString()).contains(drill.get("task").asText());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'line': {'variant': 'chess'}, 'player': 'uci:cmd=sh'} | unknown field "player"
            {'line': {'variant': 'chess'}, 'level': '1,eval=x'}    | the field "level" has a value of the wrong kind
            {'line': {'variant': 'chess'}, 'level': 9}             | from 1 to 8
            {'line': {'variant': 'chess'}, 'clock': 'soon'}        | soon
            {'line': {'variant': 'chess'}, 'side': 'red'}          | white, black or random
            {'line': {'variant': 'chess', 'moves': [null]}}        | "line.moves"
            {'line': {'variant': 'atomic'}, 'drill': 'x'}          | has no drill
            {'line': {'variant': 'chss'}}                          | did you mean chess
            {'line': {'variant': './rules.json'}}                  | unknown variant
            {}                                                     | needs a "line"
            null                                                   | needs a JSON object
            {} {}                                                  | not one whole JSON object
            """)
    void aBadRequestGetsAnErrorMessage(String request, String message) {
        assertThat(SERVER.post("/api/games", request).error(400)).contains(message);
    }

    @Test
    void eitherOfTwoHumansMayOfferOrResignButNotOnBehalfOfTheAi() {
        String game = SERVER.startGame("{" + CHESS + "}");
        play(game, "e4", "e5", "Nf3");
        assertThat(SERVER.post(game + "/offer", "{'side': 'white'}")
                        .json()
                        .get("offer")
                        .asText())
                .isEqualTo("white");
        assertThat(SERVER.post(game + "/resign", "{'side': 'green'}").error(400))
                .contains("white or black");
        assertThat(SERVER.post(game + "/resign", "{'side': 'white'}")
                        .json()
                        .at("/outcome/winner")
                        .asText())
                .isEqualTo("black");
        String againstTheAi = SERVER.startGame("{" + CHESS + ", 'level': 1}");
        assertThat(SERVER.post(againstTheAi + "/resign", "{'side': 'black'}").error(400))
                .contains("the AI plays Black");
    }

    @Test
    void gamesAreKeptInTheStoreThatIsBound() {
        SessionStore store = mock();
        when(store.add(any())).thenReturn("mine");
        try (TestServer server =
                new TestServer(binder -> binder.bind(SessionStore.class).toInstance(store))) {
            assertThat(server.startGame("{" + CHESS + "}")).isEqualTo("/api/games/mine");
        }
    }

    @Test
    void aWrongClaimWhoseMoveStandsIsAnsweredWithTheNewState() {
        String game = SERVER.startGame("{" + CHESS + ", 'strict': true}");
        assertThat(SERVER.post(game + "/claim", "{'move': 'e4'}").json().get("frames"))
                .hasSize(2);
    }

    private static JsonNode play(String game, String... moves) {
        for (String move : moves) {
            SERVER.post(game + "/move", "{'move': '" + move + "'}").json();
        }
        return SERVER.get(game).json();
    }
}
