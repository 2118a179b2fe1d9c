package org.crownhead.web.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;

class GalleryPageTest extends PageTest {
    @Test
    void aPluginIsFoundInTheGalleryAndPlayedAgainstTheComputer() {
        browser.open(server.uri("/"));
        browser.find("[data-variant=reversi] footer a").click();
        browser.find("#setup:not([hidden]) [type=submit]").click();
        browser.awaitTargets("c4", "d3", "e6", "f5");
        browser.click("d3");
        browser.awaitPiece("black disc", "d3");
        browser.find("#moves button + button");
        assertThat(browser.all("#stage image[data-on]")).hasSize(6);
        browser.find("#tool-undo").click();
        browser.awaitTargets("c4", "d3", "e6", "f5");
    }

    @Test
    void theGalleryIsSearchedAndShowsAGamesIdeaAndItsRules() {
        browser.open(server.uri("/"));
        browser.find("#group-0 [data-variant=chess] image");
        browser.find("#search").sendKeys("CHAIN stones");
        browser.find("[data-variant=hex] .border");
        assertThat(browser.all("article:not([hidden])")).hasSize(1);
        browser.find("[data-variant=hex] [data-decisive]");
        browser.assertAccessible();

        browser.resize(320, 553);
        browser.find("[data-variant=hex] button").click();
        browser.awaitText("#about figcaption", "A chain between your two sides wins.");
        browser.assertInView("#about figure", "#close");
        browser.assertAccessible();
    }
}
