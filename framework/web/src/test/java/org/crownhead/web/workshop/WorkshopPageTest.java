package org.crownhead.web.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class WorkshopPageTest extends PageTest {
    @Test
    void aGameIsInventedInTheFormAndOnTheBoardAndThenKeptAndPlayed() throws IOException {
        browser.open(server.uri("/workshop.html#from=gardner"));
        browser.awaitText("#rules h2", "My Gardner");
        openSection("board.width");
        browser.find("[aria-label='board: width']").sendKeys(Keys.ARROW_UP);
        browser.find("#stage [data-name=f1]");
        openSection("pieces");
        browser.find("[aria-label='pieces: a name']").sendKeys("archbishop", Keys.ENTER);
        browser.awaitText("#rules", "The archbishop");

        browser.find("#tool-edit").click();
        browser.find(".palette [aria-label='white archbishop']").click();
        browser.clickIn("dialog", "f1");
        browser.find("dialog .primary").click();
        browser.find("#stage [data-on=f1][data-piece='white archbishop']");
        browser.assertAccessible();

        browser.find("#tool-add").click();
        browser.awaitText("#notice", "is in the gallery");
        browser.find("#notice").click();
        browser.find("#tool-download").click();
        assertThat(browser.awaitDownload("my-gardner.json"))
                .contains("\"pieces\": {\"archbishop\": \"A\"}", "RNBQKA w");
        browser.find("#tool-play").click();
        browser.find("#setup:not([hidden])");
        browser.awaitPiece("white archbishop", "f1");
    }

    @Test
    void anErrorShowsAtOnceWithItsLineAndTheDraftOutlastsAReload() {
        browser.open(server.uri("/workshop.html#from=russian"));
        openSection("men.step");
        browser.find("[aria-label='men: step: backward']").click();
        browser.awaitText("#problem", "a man never steps backward");
        assertThat(browser.find("#tool-play").isEnabled()).isFalse();

        browser.reload();
        browser.awaitText("#problem", "a man never steps backward");
        browser.find("[value=text]").click();
        browser.awaitText("#problem", "Line 7: \"men.step\"");
        browser.find("#tool-undo").click();
        browser.find("#problem:empty");
        browser.awaitPiece("white man", "a1");
    }

    @Test
    void aBoardThatShrinksKeepsItsKingsAndGrowsBackWithEveryPiece() {
        browser.open(server.uri("/workshop.html#from=chess"));
        openSection("board.width");

        browser.find("[aria-label='board: width']").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        browser.awaitPiece("white rook", "f1");
        browser.awaitPiece("white king", "e1");

        browser.find("[data-key='board.width'] > button").click();
        browser.awaitPiece("white knight", "g1");
    }

    private void openSection(String key) {
        browser.find("details:has([data-key='" + key + "']) summary").click();
    }
}
