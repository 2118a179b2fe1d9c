package org.crownhead.web.game;

import org.crownhead.web.browser.PageTest;
import org.jspecify.annotations.Nullable;

/** What the tests of the Play page share. */
abstract class GamePageTest extends PageTest {
    /** Begins a game, opens it and returns its route. */
    String openGame(String request) {
        String route = server.startGame(request);
        browser.open(server.uri("/play.html?game=" + route.substring(route.lastIndexOf('/') + 1)));
        browser.find("#status p");
        return route;
    }

    @Nullable
    Object run(String script) {
        return browser.driver().executeScript(script);
    }
}
