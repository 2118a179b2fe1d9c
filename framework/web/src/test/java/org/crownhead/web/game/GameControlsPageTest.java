package org.crownhead.web.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** No button acts twice, and the page follows the server. */
class GameControlsPageTest extends GamePageTest {
    @Test
    void aDoubleClickStartsOneGameWhoseBoardHasTheFocusAndKeepsItsFlip() {
        browser.open(server.uri("/play.html?variant=pawns&opponent=friend"));
        browser.find("#setup:not([hidden])");
        run("const real = fetch; window.starts = 0;"
                + "window.fetch = (url, init) => { window.starts += url === '/api/games'; return real(url, init); };");
        browser.doubleClick("#setup [type=submit]");
        browser.awaitText("#status", "White to move");
        assertThat(run("return window.starts")).isEqualTo(1L);
        assertThat(browser.find("#tool-draw").isDisplayed())
                .as("Pawns has no draws")
                .isFalse();

        browser.awaitText(".keys", "choose a square");
        browser.press(Keys.ENTER, Keys.UP, Keys.ENTER);
        browser.awaitPiece("white pawn", "e3");
        browser.press("f");
        browser.reload();
        browser.awaitText("#near", "Black");
        assertThat(browser.find("#stage [data-name=a1]").getRect().y)
                .isLessThan(browser.find("#stage [data-name=a8]").getRect().y);
    }

    @Test
    void aQuestionOutlastsMovesFromElsewhereAndADoubleClickUndoesOnce() {
        String game = openGame("{'line': {'variant': 'chess', 'moves': ['e4', 'e5']}, 'level': 1}");
        browser.find("#tool-resign").click();
        server.post(game + "/move", "{'move': 'a3'}");
        browser.awaitPiece("white pawn", "a3");
        browser.find("#moves button:nth-of-type(4)");
        browser.awaitText("#decisions", "Yes, resign");
        browser.doubleClick("#tool-undo");
        browser.awaitPiece("white pawn", "a2");
        browser.find("#decisions .primary").click();
        browser.awaitText("#status", "White resigned.");
        assertThat(server.get(game).json().get("frames")).hasSize(3);
    }

    @Test
    void aFlagThatFallsOfflineIsShownOnceTheServerAnswers() {
        openGame("{'line': {'variant': 'chess'}, 'level': 1, 'clock': '0:00.2'}");
        run("window.real = fetch; window.fetch = () => Promise.reject(new TypeError('offline'))");
        browser.awaitText("#status", "The server does not answer");
        server.advanceTime(Duration.ofSeconds(1));
        run("window.fetch = real; dispatchEvent(new Event('online'))");
        browser.awaitText("#status", "You lose\nWhite ran out of time.");
        browser.find("#status .failure:empty");
    }

    @Test
    void aHintGoesWithItsPositionAndMovesAreAnimatedAndSoundOnlyOnRequest() {
        openGame("{'line': {'variant': 'chess', 'moves': ['e4', 'd5', 'exd5']}}");
        browser.find("#tool-hint").click();
        browser.find("#stage .arrow");
        run("""
                window.tones = 0;
                window.animated = [];
                OscillatorNode.prototype.start = () => window.tones++;
                OscillatorNode.prototype.stop = () => {};
                const animate = Element.prototype.animate;
                Element.prototype.animate = function (...all) {
                  if ((all[1].duration ?? all[1]) > 0) window.animated.push(this.dataset.piece);
                  return animate.apply(this, all);
                };
                """);
        browser.find("#tool-previous").click();
        browser.awaitText("#status", "This is an earlier move");
        assertThat(browser.all("#stage .arrow, #near .taken img")).isEmpty();

        run("window.animated = []");
        browser.find("#tool-next").click();
        browser.awaitText("#near .taken", "+1");
        assertThat(run("return `${window.tones} ${window.animated}`")).isEqualTo("0 black pawn,white pawn");
        browser.find("#tool-sound").click();
        run("window.tones = 0; window.animated = [];"
                + "Object.defineProperty(MediaQueryList.prototype, 'matches', { value: true })");
        browser.click("d8", "d5");
        browser.awaitPiece("black queen", "d5");
        assertThat(run("return window.tones")).as("the two knocks of a capture").isEqualTo(2L);
        assertThat(run("return window.animated.length"))
                .as("animations under reduced motion")
                .isEqualTo(0L);
    }
}
