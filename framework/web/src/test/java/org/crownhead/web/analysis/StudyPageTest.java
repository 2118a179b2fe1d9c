package org.crownhead.web.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;

class StudyPageTest extends PageTest {
    @Test
    void aFinishedGameIsReviewedItsBlunderTriedAgainAndItsPuzzleSolved() {
        String game =
                server.startGame("{'line': {'variant': 'chess', 'moves': ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6']}}");
        server.post(game + "/move", "{'move': 'Qxf7#'}").json();
        browser.open(server.uri("/play.html?game=" + game.substring(game.lastIndexOf('/') + 1)));
        browser.find("#decisions button:last-child").click();
        browser.find(".graph circle.blunder");
        browser.awaitText("#moves", "Blunder.");
        assertThat(browser.find("#moves").getText()).doesNotContain("%eval");
        browser.assertAccessible();
        String analysis = browser.driver().getCurrentUrl();

        browser.find("#review .primary").click();
        browser.awaitText("#status", "White to move");
        browser.click("h5", "h7");
        browser.awaitText("#status", "Not Qxh7");
        browser.awaitPiece("white queen", "h5");
        browser.click("h5", "f7");
        browser.awaitText("#status", "Solved");
        browser.assertAccessible();

        browser.open(URI.create(analysis));
        browser.find("[aria-label='Try again at 3… Nf6']").click();
        browser.awaitText("#status", "3… Nf6 was a blunder");
        browser.resize(360, 640);
        browser.assertInView("#stage", "#status", "#actions");
        browser.click("g7", "g6");
        browser.awaitText("#status", "Solved");
    }

    @Test
    void aVerdictInTheWordsOfLichessCanBeTriedAgain() {
        browser.open(
                server.uri(
                        "/analysis.html#analysis="
                                + keep(
                                        "1. f3 {[%eval -0.5]} e5 2. g4?? {Checkmate is now unavoidable. Nc3 was best.} {[%eval #-1]} *")));

        browser.find("[aria-label='Try again at 2. g4']");
    }

    @Test
    void aPuzzleOfSeveralMovesGetsItsReplies() {
        String puzzle = "[FEN \"2r3k1/5ppp/q7/8/8/8/4RPPP/4R1K1 w - - 0 1\"] 1. Re8+ Rxe8 2. Rxe8# *";
        browser.open(server.uri("/puzzles.html#analysis=" + keep(puzzle)));
        browser.awaitText("#status", "White to move");

        browser.click("e2", "e8");
        browser.awaitText("#status", "The reply is Rxe8");
        browser.find("#tool-hint").click();
        browser.find("[data-decisive=e1]");
        browser.click("e1", "e8");
        browser.awaitText("#status", "Re8+ Rxe8 Rxe8#");
        browser.find("#numbers .helped");
    }

    @Test
    void theExplorerFollowsTheBoardAndOpensAGameAtThePosition() {
        browser.open(server.uri("/analysis.html#analysis="
                + keep("1. d4 Nf6 2. c4 1-0\n[White \"<b>Bo\"] 1. c4 Nf6 2. d4 e6 0-1\n1. d4 d5 1/2-1/2")));
        browser.find("#explorer:not([inert]) [aria-label='white 50%, draws 50%, black 0%']");

        browser.find("#tool-last").click();
        browser.awaitText("#explorer:not([inert]) table", "e6");
        browser.find("#explorer summary").click();
        browser.find("#explorer details button:last-child").click();

        browser.awaitText("#tags", "<b>Bo");
        browser.awaitText("#moves [aria-current]", "d4");
    }

    @Test
    void theEditorSaysWhatIsWrongAndItsPositionIsAnalysedAndDrawn() throws IOException {
        browser.open(server.uri("/analysis.html#variant=crazyhouse"));
        browser.find("#tool-edit:enabled").click();
        browser.awaitText(".verdict", "The position is legal");
        browser.find(".palette [aria-label='Remove pieces']").click();
        browser.clickIn("dialog", "e8");
        browser.awaitText(".verdict", "Black has no king");
        assertThat(browser.find(".position-editor .primary").isEnabled()).isFalse();
        browser.assertAccessible();

        browser.find(".palette [aria-label='black king']").click();
        browser.clickIn("dialog", "e5", "N@");
        browser.find(".position-editor .primary:enabled").click();
        browser.find("#stage [data-count='N@']");
        browser.awaitPiece("black king", "e5");

        browser.find("#tool-diagram").click();
        assertThat(browser.awaitDownload("crazyhouse.svg"))
                .contains("rnbq1bnr/pppppppp/8/4k3/8/8/PPPPPPPP/RNBQKBNR[N] w KQ");
    }

    private static String keep(String games) {
        return server.upload("/api/analyses", games.getBytes(UTF_8))
                .json()
                .get("id")
                .asText();
    }
}
