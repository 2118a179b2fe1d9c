package org.crownhead.web.browser;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.crownhead.fixtures.Outside;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The installed {@code chromium}, through {@code chromedriver}. */
record Chromium(ChromeDriver webDriver) implements Driver {
    static Chromium start(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Outside.program("chromium").toFile())
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        // Each of these starts a process for a new page, or keeps an old page's.
                        "--disable-site-isolation-trials",
                        "--disable-features=BackForwardCache,SpareRendererForSitePerProcess,RenderDocument");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium does not start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Outside.program("chromedriver").toFile())
                .build();
        return new Chromium(new ChromeDriver(service, options));
    }

    @Override
    public void setViewport(int width, int height) {
        webDriver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Chromium also logs each refused request, which is no fault of the page. */
    @Override
    public List<String> takeConsoleErrors() {
        return webDriver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches("\\S*/api/\\S* - Failed to load resource.*"))
                .toList();
    }
}
