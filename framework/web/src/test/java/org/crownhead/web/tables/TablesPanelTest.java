package org.crownhead.web.tables;

import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;

class TablesPanelTest extends PageTest {
    @Test
    void aButtonBuildsTheTablesOfAnEndingAndADrillBuildsItsOwn() {
        browser.open(server.uri("/analysis.html#variant=russian&position=W:Wb4:Bf8"));
        browser.find("#tables button").click();
        browser.awaitText("#tables", "By the endgame tables, White wins in 7 moves.");

        browser.open(server.uri("/play.html?variant=russian&opponent=computer"));
        browser.find("option[value=two-kings]").click();
        browser.find("#setup button.primary").click();
        browser.awaitText("#status", "With best play, White wins in");
    }
}
