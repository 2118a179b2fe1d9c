package org.crownhead.web.browser;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.crownhead.fixtures.Outside;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** The installed {@code firefox-esr}, through {@code geckodriver}. */
record Firefox(FirefoxDriver webDriver, BlockingQueue<String> errors) implements Driver {
    private static final int CHOSEN_FOLDER = 2;

    static Firefox start(Path downloads) {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(Outside.program("firefox-esr"))
                .addArguments("--headless")
                .enableBiDi()
                .addPreference("browser.download.folderList", CHOSEN_FOLDER)
                .addPreference("browser.download.dir", downloads.toString())
                .addPreference("browser.download.alwaysOpenPanel", false)
                // Each of these starts a process for a new page, or keeps an old page's.
                .addPreference("fission.autostart", false)
                .addPreference("dom.ipc.processCount", 1)
                .addPreference("dom.ipc.processPrelaunch.enabled", false)
                .addPreference("browser.sessionhistory.max_total_viewers", 0)
                // Frames are drawn in software, and nobody watches them.
                .addPreference("layout.frame_rate", 20);
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(Outside.program("geckodriver").toFile())
                .build();
        Firefox firefox = new Firefox(new FirefoxDriver(service, options), new LinkedBlockingQueue<>());
        new LogInspector(firefox.webDriver).onJavaScriptException(entry -> firefox.errors.add(entry.getText()));
        return firefox;
    }

    @Override
    public void setViewport(int width, int height) {
        new BrowsingContext(webDriver, webDriver.getWindowHandle()).setViewport(width, height);
    }

    @Override
    public List<String> takeConsoleErrors() {
        List<String> taken = new ArrayList<>();
        errors.drainTo(taken);
        return taken;
    }
}
