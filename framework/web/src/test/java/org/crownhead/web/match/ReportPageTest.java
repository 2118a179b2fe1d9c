package org.crownhead.web.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.crownhead.arena.folder.MatchFolder;
import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.opening.Opening;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.player.Players;
import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ReportPageTest extends PageTest {
    @TempDir
    private Path folder;

    @Test
    void aMatchsReportReplaysAChosenGameByKeyboardAndKeepsNamesAsText() throws InterruptedException {
        Variants variants = Variants.load();
        MatchPlan plan = MatchPlan.builder()
                .variants("crazyhouse")
                .players("random:name=</script><b>Ada", "random")
                .book(
                        "crazyhouse",
                        List.of(Opening.of(variants.get("crazyhouse").newGame().play("e4", "d5", "exd5"))))
                .games(2)
                .seed(1)
                .build();
        new Match(plan, variants, MatchListener.NONE)
                .run(new LocalRunner(variants, Players.load(), 1), MatchFolder.create(folder.resolve("run"), variants));

        browser.open(folder.resolve("run").resolve(MatchFolder.REPORT).toUri());
        browser.awaitText("#bottom-player", "White: </script><b>Ada");
        browser.find("[aria-label='Replay game 2']").click();
        browser.awaitText("#top-player", "Black: </script><b>Ada");
        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        browser.awaitText("#move", "2. exd5");
        browser.awaitPiece("white pawn", "d5");
        browser.awaitPiece("white pawn", "hand");
        assertThat(browser.all("b, image[data-on=e4]")).isEmpty();
    }
}
