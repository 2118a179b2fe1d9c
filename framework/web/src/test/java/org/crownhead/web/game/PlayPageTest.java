package org.crownhead.web.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PlayPageTest extends GamePageTest {
    @Test
    void castlingIsDraggedAndAPromotionOffersAChoiceAndAReloadKeepsBoth() {
        openGame("{'line': {'variant': 'chess', 'position': '4k3/8/8/8/8/8/1p6/4K2R w K - 0 1'}}");
        browser.drag("e1", "g1");
        browser.awaitPiece("white rook", "f1");
        browser.click("b2", "b1");
        browser.find(".choices [title=knight]");
        assertThat(browser.all(".choices button")).hasSize(4);
        browser.find(".choices [title=knight]").click();
        browser.awaitPiece("black knight", "b1");
        browser.reload();
        browser.awaitPiece("white king", "g1");
        browser.awaitText("#moves", "O-O\nb1=N");
    }

    @Test
    void aMultipleCaptureIsEnteredHopByHopWithAChoiceOfRoutes() {
        openGame("{'line': {'variant': 'russian', 'position': 'W:Wc1,h2:Bd2,d4,f4,h8'}}");
        browser.find(".obliged");
        browser.click("c1", "e3");
        browser.awaitTargets("c5", "g5");
        browser.find("image.passed[data-on=d2]");
        browser.click("g5");
        browser.awaitText("#moves", "c1:g5");
        assertThat(browser.all("#stage image[data-on]"))
                .extracting(piece -> piece.getDomAttribute("data-on"))
                .containsExactlyInAnyOrder("g5", "h2", "d4", "h8");
    }

    @Test
    void aManIsDroppedByDragByClickAndByKeyboardAndAMillAsksWhichToTake() {
        openGame("{'line': {'variant': 'morris', 'moves': ['a1', 'b4']}}");
        browser.drag("O@", "d1");
        browser.awaitText("[data-count='O@']", "7");
        browser.find("#stage svg").sendKeys(Keys.UP, Keys.ENTER);
        browser.awaitPiece("black man", "d3");
        browser.click("g1");
        browser.awaitTargets("b4", "d3");
        browser.click("b4");
        browser.awaitText("#moves", "g1xb4");
    }

    @Test
    void aPassIsAButton() {
        openGame("{'line': {'variant': 'reversi', 'moves': ['d3', 'c3', 'b3', 'b2', 'f5', 'a3', 'a1', 'c1']}}");
        browser.find(".choices button").click();
        browser.awaitText("#moves", "pass");
    }

    @Test
    void aGameIsPlayedAndSteppedThroughByKeyboard() {
        openGame("{'line': {'variant': 'chess'}}");
        browser.find("#rules ul").sendKeys(Keys.TAB);
        browser.press(Keys.ENTER, Keys.UP, Keys.UP, Keys.ENTER);
        browser.awaitPiece("white pawn", "e4");
        browser.find("#typed input").sendKeys("e5", Keys.ENTER);
        browser.awaitPiece("black pawn", "e5");
        browser.find("#tool-flip").sendKeys(Keys.LEFT);
        browser.awaitPiece("black pawn", "e7");
    }

    @Test
    void aTouchTakesTheClaimAwayAndThePlayerWhoHasMovedMayResign() {
        openGame("{'line': {'variant': 'chess', 'position': '4k3/8/8/8/8/8/8/R3K3 w - - 100 90'}, 'strict': true}");
        browser.awaitText("#decisions", "Claim fifty moves");
        browser.click("a1");
        browser.find("#decisions:empty");
        browser.click("a2");
        browser.awaitText("#moves", "Ra2");
        browser.find("#tool-resign").click();
        browser.awaitText("#decisions", "White resigns");
        browser.find("#decisions button").click();
        browser.awaitText("#status", "White resigned");
    }
}
