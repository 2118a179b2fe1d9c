package org.crownhead.web.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class AnalysisEditingPageTest extends PageTest {
    private static final String CLUB = """
            [White "Ada"] [Result "1-0"]
            1. e4 $11 ({Quieter} 1. d4 $14 d5 $146) {Solid} 1... e5 1-0

            [White "Bo"] [Result "0-1"]
            1. c4 c5 2. Ke3 Nf6 0-1

            [White "Cy"]
            1. b3 (1. g3 *
            """;

    @Test
    void aFileKeepsItsVariationsAndItsBadGamesAndFitsAPhone() throws IOException {
        browser.resize(320, 553);
        open("Şah klubu.pgn", CLUB);
        browser.awaitText("#moves", "e4 =");
        browser.awaitText(".variation", "d4 +=");
        browser.assertInView("#tool-open", "#games", "#stage .board", "#tool-next", "#score");
        type("Nf3");
        browser.awaitText("#moves", "1. Nf3");

        browser.find("[title='Next game']").click();
        browser.awaitText("#game-error", "2. Ke3 is not legal");
        browser.find("#moves .illegal + .illegal").click();
        browser.awaitPiece("black pawn", "c5");
        browser.assertAccessible();
        browser.find("#games option:last-child").click();
        browser.awaitText("#game-text", "1. b3 (1. g3 *");
        assertThat(browser.find("#stage").isDisplayed()).isFalse();
        browser.assertInView("#game-error");
        browser.find("#games option").click();
        browser.awaitText("#moves", "1. Nf3");

        browser.find("#tool-download").click();
        assertThat(browser.awaitDownload("Şah klubu.pgn"))
                .contains("(1. Nf3)", "1... e5 1-0", "1. c4 c5 2. Ke3 Nf6 0-1", "1. b3 (1. g3 *");
    }

    @Test
    void everyEditIsUndoneEvenAfterAReload() {
        String id = open("club.pgn", CLUB);
        browser.find("#tool-last").click();
        browser.awaitPiece("black pawn", "e5");
        browser.doubleClick("#tool-cut");
        awaitKept(id, "{Solid} 1-0");
        browser.awaitText("[aria-current=step]", "e4");
        browser.find("#tool-cut").click();
        awaitKept(id, "{Quieter} 1. d4 $14 d5 $146 {Solid} 1-0");
        browser.find("#actions:not(:has([aria-busy])) #tool-comment").click();
        browser.find("#commenter textarea").sendKeys(" still");
        browser.find("#commenter [type=submit]").click();
        browser.find("#commenter:not([open])");
        awaitKept(id, "still");
        browser.find("#variant [value=russian]").click();
        browser.awaitPiece("white man", "a1");
        browser.find("#position textarea").clear();
        browser.find("#position textarea").sendKeys("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]");
        browser.find("#position button").click();
        browser.awaitText("#notices", "read as Chess");
        browser.awaitText("#saved", "Saved in the library");

        browser.reload();
        browser.awaitPiece("white rook", "a1");
        undo(1);
        browser.awaitPiece("white man", "a1");
        undo(4);
        awaitKept(id, "1. e4 $11 ({Quieter} 1. d4 $14 d5 $146) {Solid} 1... e5 1-0");
        browser.find("#tool-undo:disabled");
        browser.find("#tool-redo").click();
        awaitKept(id, "{Solid} 1-0");
    }

    @Test
    void aPlayedGameKeepsItsResultAndAWholeBestLineIsPlayedAndPromoted() throws IOException {
        String game = server.startGame("{'line': {'variant': 'chess', 'moves': ['h3']}}");
        server.post(game + "/resign", "").json();
        browser.open(server.uri("/analysis.html#game=" + game.substring("/api/games/".length())));
        browser.find(".line-moves button + button").click();
        browser.awaitText("#saved", "Saved in the library");
        browser.find("#tool-promote:enabled").click();
        browser.awaitText(".variation", "1. h3");

        assertThat(browser.all("#moves > button")).hasSize(2);
        browser.find("#tool-download").click();
        assertThat(browser.awaitDownload("chess.pgn"))
                .contains("[Result \"1-0\"]", "[Reason \"resignation\"]", "[White \"human\"]", "(1. h3)");
    }

    @Test
    void anEditWaitsOutAFailureAndNeverOverwritesAnotherTabs() {
        String id = open("one.pgn", "1. e4 e5 *");
        browser.find("#tool-last").click();
        browser.awaitPiece("black pawn", "e5");
        browser.driver().executeScript("""
                const real = window.fetch.bind(window);
                window.fetch = (url, init) =>
                  sessionStorage.offline && url.includes("/analyses/") ? Promise.reject(new TypeError()) : real(url, init);
                sessionStorage.offline = true;
                """);
        String revision =
                server.get("/api/analyses/" + id + "/revisions").json().get(0).asText();
        server.post("/api/analyses/" + id + "/games/1?revision=" + revision, "1. e4 c5 *")
                .json();

        type("f4");
        browser.awaitText("#trouble", "Not saved yet: the server does not answer");
        browser.driver().executeScript("delete sessionStorage.offline");

        browser.awaitText("#notices", "yours is now game 2");
        browser.find("#trouble:empty");
        assertThat(kept(id)).contains("1. e4 c5 *", "1. e4 e5 2. f4 *");
    }

    private String open(String name, String text) {
        String id = server.upload("/api/analyses?name=" + URLEncoder.encode(name, UTF_8), text.getBytes(UTF_8))
                .json()
                .get("id")
                .asText();
        browser.open(server.uri("/analysis.html#analysis=" + id));
        browser.awaitPiece("white pawn", "e2");
        return id;
    }

    private void type(String move) {
        browser.find("#typed input").sendKeys(move, Keys.ENTER);
    }

    private void undo(int steps) {
        browser.find("#tool-flip").sendKeys(Keys.chord(Keys.CONTROL, "z".repeat(steps)));
    }

    private void awaitKept(String id, String text) {
        browser.waiting("the library to hold " + text).until(it -> kept(id).contains(text));
    }

    private static String kept(String id) {
        return server.get("/api/library/analyses/" + id + "/file").body();
    }
}
