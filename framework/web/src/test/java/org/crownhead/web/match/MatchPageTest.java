package org.crownhead.web.match;

import static org.assertj.core.api.Assertions.assertThat;

import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;

class MatchPageTest extends PageTest {
    @Test
    void aMatchIsWatchedToItsStandings() {
        browser.open(server.uri("/match.html"));
        browser.find("[name=variant][value=chess]").click();
        browser.find("[name=variant][value=pawns]").click();
        browser.find("[name=pause][value='0']").click();
        browser.find("#start").click();
        browser.awaitText("#played", "4 of 4 games");
        browser.find("#boards image");
        assertThat(browser.all("#results a")).hasSize(4);
        assertThat(browser.all("#standings tr")).hasSize(2);
        browser.assertAccessible();
    }
}
