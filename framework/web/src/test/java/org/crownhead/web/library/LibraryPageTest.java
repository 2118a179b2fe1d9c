package org.crownhead.web.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.crownhead.web.TestServer;
import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;

class LibraryPageTest extends PageTest {
    @Test
    void onAPhoneItemsAreListedDownloadedDeletedAndGoneOnWith() throws IOException {
        try (TestServer small =
                new TestServer(binder -> binder.bind(LibraryLimit.class).toInstance(new LibraryLimit(2, 1_000_000)))) {
            small.startGame("{'line': {'variant': 'russian', 'moves': ['c3-d4']}}");
            small.post("/api/analyses?name=%3Cb%3Eclub.pgn", "1. e4 * 1. d4 *").json();
            small.post("/api/analyses", "1. c4 *").error(429);
            browser.resize(320, 553);
            browser.open(small.uri("/library.html"));
            browser.awaitText("#library-warning", "nearly full");
            browser.awaitText("#items", "Russian draughts · 1 move");
            browser.assertInView("[aria-current=page]", "#items li");
            browser.assertAccessible();

            browser.find("[aria-label='Download Two players']").click();
            String id = browser.find("li:has(.badge)").getDomAttribute("data-id");
            assertThat(browser.awaitDownload("game-" + id.substring(0, 8) + ".pdn"))
                    .contains("1. c3-d4");

            browser.find("[value=analyses]").click();
            browser.awaitText("#count", "1 of 2 items");
            browser.find("[aria-label='Delete <b>club.pgn']").click();
            browser.awaitText("#question", "<b>club.pgn");
            browser.find("#confirm [type=submit]").click();
            browser.awaitText("#count", "0 of 1 item");
            assertThat(browser.all("#library-warning")).isEmpty();

            browser.find("main:not(:has(~ [open])) [name=kind]").click();
            browser.find("#items a").click();
            browser.awaitPiece("white man", "d4");
        }
    }
}
