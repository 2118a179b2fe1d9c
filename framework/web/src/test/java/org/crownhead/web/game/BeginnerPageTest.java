package org.crownhead.web.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** On a small phone, the page says why a move is refused, what to do next and how the game has ended. */
class BeginnerPageTest extends GamePageTest {
    @Test
    void underTouchMoveASwipeTouchesNothingAndATapBindsInWords() {
        browser.resize(375, 553);
        openGame("{'line': {'variant': 'chess'}, 'strict': true, 'clock': '5'}");
        touch("h2", "f2");
        touch("a2", "a2");
        browser.awaitTargets("a3", "a4");
        browser.click("e2", "e4");
        browser.awaitText(".refusal", "Touching the pawn on a2, then the pawn on e2 leaves only a3, a4");
        browser.awaitText("#status", "play the piece on orange");
        browser.assertInView(".refusal", "#far", "#stage", "#near", "#status", "#actions");
        browser.assertAccessible();
    }

    @Test
    void aRefusedDragIsExplainedAndAMultipleCaptureIsDraggedToItsEnd() {
        openGame("{'line': {'variant': 'armenian', 'position': 'W:Wa4,f4,h2:Ba5,a7,f5,h7'}}");
        browser.awaitText("#status", "You must capture");
        browser.drag("f4", "f6");
        browser.awaitText(".refusal", "You must choose a capture that takes the most pieces (a4xa8)");
        browser.drag("a4", "a8");
        browser.awaitPiece("white king", "a8");
        browser.find(".refusal:empty");
        browser.awaitText("#near .taken", "+4");
    }

    @Test
    void aDiscDropsFromHighInItsColumnAndTheWinningLineIsMarked() {
        browser.resize(320, 553);
        openGame("{'line': {'variant': 'connect4', 'moves': ['a', 'b', 'a', 'b', 'a', 'b']}, 'level': 1}");
        browser.click("a6");
        browser.awaitText("#status", "You win\nWhite has four in a row.");
        assertThat(browser.all("#stage [data-decisive]"))
                .extracting(ring -> ring.getDomAttribute("data-decisive"))
                .containsExactly("a1", "a2", "a3", "a4");
        browser.assertInView("#stage", "#status", "#decisions");
        browser.click("c1");
        browser.awaitText(".refusal", "The game is over");
    }

    @Test
    void aLossIsExplainedAndPlayedAgainOnTheSameTerms() {
        openGame("{'line': {'variant': 'russian', 'position': 'W:Wc3:Be5'}, 'level': 2, 'clock': '1:30+2'}");
        run("document.documentElement.dataset.theme = 'dark'");
        browser.click("c3", "d4");
        browser.awaitText("#status", "You lose\nWhite has no pieces left.");
        browser.assertAccessible();
        browser.find("#decisions .primary").click();
        browser.awaitText("#status", "Your turn");
        browser.awaitPiece("white man", "c3");
        browser.awaitText("#far", "level 2\n1:30");
    }

    @Test
    void aDrillShowsItsPiecesKeepsTheUsersLevelAndCanBeTriedAgain() {
        browser.resize(375, 553);
        browser.open(server.uri("/play.html?variant=russian&level=2"));
        browser.find("option[value=two-kings]").click();
        assertThat(browser.all("#stage image[data-piece$=king]")).hasSize(3);
        browser.assertInView("#setup [type=submit]");
        browser.assertAccessible();
        browser.find("#setup [type=submit]").click();
        browser.awaitText("#status", "With best play");
        browser.assertInView("#stage", "#status", "#tool-again");
        assertThat(run("return localStorage.level")).isEqualTo("2");

        String first = browser.driver().getCurrentUrl();
        List<String> squares = occupiedSquares();
        browser.find("#tool-again").click();
        browser.waiting("another game").until(it -> !first.equals(it.getCurrentUrl()));
        browser.awaitText("#status", "With best play");
        assertThat(occupiedSquares()).isEqualTo(squares);
    }

    private List<String> occupiedSquares() {
        return browser.all("#stage image[data-on]").stream()
                .map(piece -> piece.getDomAttribute("data-on"))
                .toList();
    }

    /** Puts a finger on one square and lifts it from another. */
    private void touch(String from, String to) {
        PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
        browser.driver()
                .perform(List.of(new Sequence(finger, 0)
                        .addAction(finger.createPointerMove(Duration.ZERO, origin(from), 0, 0))
                        .addAction(finger.createPointerDown(0))
                        .addAction(finger.createPointerMove(Duration.ZERO, origin(to), 0, 0))
                        .addAction(finger.createPointerUp(0))));
    }

    private PointerInput.Origin origin(String square) {
        WebElement element = browser.find("#stage [data-name=" + square + "]");
        return PointerInput.Origin.fromElement(element);
    }
}
