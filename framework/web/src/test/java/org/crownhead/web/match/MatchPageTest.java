package org.crownhead.web.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

class MatchPageTest extends PageTest {
    @Test
    void aDoubleClickStartsOneMatchWhichOutlivesItsPageAndItsServer() throws IOException {
        int earlier = keptMatches();
        browser.resize(320, 553);
        browser.open(server.uri("/match.html"));
        choose("[value='Level 4']");
        browser.find("#start").click();
        browser.awaitText("#refusal", "Choose at least two players");
        browser.assertInView("#refusal", "#start");
        browser.assertAccessible();
        choose("[value='Random']", "[value=chess]", "[value=pawns]", "option[value=clock]", "#plan [value='800']");
        browser.doubleClick("#start");
        browser.awaitText("#boards time", "0:");
        browser.assertInView("#state", "#played", "#toggle");
        assertThat(keptMatches()).isEqualTo(earlier + 1);

        browser.reload();
        browser.awaitText("#state", "Running");
        server.whileStopped(() -> {
            browser.awaitText("#connection", "The server does not answer");
            browser.awaitText("#state", "Offline");
        });
        browser.awaitText("#state", "Stopped");
        browser.find("#connection:empty");
        choose("#pace [value='0']", "#toggle");
        browser.awaitText("#state", "Finished");
        browser.awaitText("#result", "of 4 points");
        browser.assertInView("#result", "#download");
        browser.find("#download").click();
        assertThat(browser.awaitDownload("Level 6 against Random.pgn").lines())
                .filteredOn(line -> line.startsWith("[Result"))
                .hasSize(4);
    }

    @Test
    void aKeptMatchShowsEachVariantsStandingsAndOpensAGameWithItsResultAndTags() throws IOException {
        String match = Matches.finish(
                server,
                "{'variants': ['pawns', 'russian'], 'players': ['Level 2', 'Level 1', 'Random'], 'format': 'swiss',"
                        + " 'rounds': 1, 'seed': 1}");
        browser.open(server.uri("/match.html"));
        browser.find("#tool-theme").click();
        browser.find("#kept [href$='" + Matches.id(match) + "']").click();
        browser.awaitText("#played", "4 of 4 games");
        browser.awaitText("#rounds", "bye");
        browser.assertAccessible();
        browser.find("#variant [value=russian]").click();
        assertThat(browser.all("#games a"))
                .extracting(WebElement::getText)
                .hasSize(2)
                .allMatch(row -> row.contains("Russian"));
        assertThat(browser.all("#standings td.recent span")).hasSize(4);

        String report = browser.find("#report").getDomAttribute("href");
        browser.find("#games [href$='number=3']").click();
        browser.awaitText("#tags", "Crownhead match");
        browser.find("#tool-download").click();
        assertThat(browser.awaitDownload("russian.pdn").lines())
                .containsAll(server.get(match + "/games/3/file")
                        .body()
                        .lines()
                        .filter(line -> line.startsWith("["))
                        .toList());

        browser.open(server.uri(report));
        browser.awaitText("#bottom-player", "White: Level");
    }

    @Test
    void aMatchIsStoppedAndItsDeletionElsewhereIsPutInWords() {
        String match = Matches.start(server, Matches.SLOW);
        browser.open(server.uri("/match.html?match=" + Matches.id(match)));
        browser.find("#boards image");
        browser.find("#download").click();
        browser.awaitText("#failure", "No game of this match has ended yet");
        browser.doubleClick("#toggle");
        browser.awaitText("#toggle", "Resume");
        assertThat(Matches.state(server, match)).isEqualTo("stopped");

        server.post(Matches.inLibrary(match) + "/delete", "").json();
        browser.awaitText("#connection", "may have been deleted");
        assertThat(browser.find("#toggle").isDisplayed()).isFalse();
    }

    private void choose(String... selectors) {
        for (String selector : selectors) {
            WebElement control = browser.find(selector);
            // The button that stays at the bottom of a small screen would cover it there.
            browser.driver().executeScript("arguments[0].parentElement.scrollIntoView({ block: 'center' })", control);
            control.click();
        }
    }

    private static int keptMatches() {
        return server.get("/api/library").json().get("items").size();
    }
}
