package org.crownhead.web.browser;

import java.util.List;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A running browser, with what WebDriver leaves to each make of browser. */
interface Driver {
    RemoteWebDriver webDriver();

    /** Sets the size of the current tab's viewport, which may be narrower than any window. */
    void setViewport(int width, int height);

    /** Returns the errors that the console has shown since the last call. */
    List<String> takeConsoleErrors();
}
