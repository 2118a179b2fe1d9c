package org.crownhead.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.crownhead.fixtures.Outside;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Uses the pages as a person would, in one installed browser. Every lookup waits for its element. */
public final class Browser implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final Path TARGET = Outside.checkout("framework/web/target");

    /** Selenium warns that it has no DevTools for this very browser, which these tests do not use. */
    private final Logger selenium = Logger.getLogger("org.openqa.selenium");

    private final Path downloads = TARGET.resolve("downloads/" + UUID.randomUUID());
    private final String name;
    private final Driver make;
    private final RemoteWebDriver driver;

    Browser(String name) {
        selenium.setLevel(Level.SEVERE);
        this.name = name;
        downloads.toFile().mkdirs();
        make = switch (name) {
            case "chromium" -> Chromium.start(downloads);
            case "firefox" -> Firefox.start(downloads);
            default -> throw new IllegalArgumentException("the browsers are chromium and firefox, not " + name);
        };
        driver = make.webDriver();
        resizeToDesktop();
    }

    /** Loads a page afresh, even if only its fragment differs from the current one's. */
    public void open(URI address) {
        if (address.getFragment() != null && driver.getCurrentUrl().contains(address.getPath())) {
            driver.get("about:blank");
        }
        driver.get(address.toString());
    }

    public void reload() {
        driver.navigate().refresh();
    }

    public WebElement find(String selector) {
        return waiting(selector).until(it -> it.findElement(By.cssSelector(selector)));
    }

    public List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** Waits until an element shows a text. */
    public void awaitText(String selector, String text) {
        waiting(selector + " to show " + text)
                .until(it -> it.findElement(By.cssSelector(selector)).getText().contains(text));
    }

    /** Waits until a piece, such as {@code white king}, stands on a square. */
    public void awaitPiece(String piece, String square) {
        find("image[data-on='" + square + "'][data-piece='" + piece + "']:not(.illustration *)");
    }

    /** Waits until exactly these squares are marked as targets. */
    public void awaitTargets(String... squares) {
        waiting("the targets " + List.of(squares))
                .until(it -> all("#stage [data-target]").stream()
                        .map(target -> target.getDomAttribute("data-target"))
                        .sorted()
                        .toList()
                        .equals(List.of(squares)));
    }

    public void click(String... squares) {
        clickIn("#stage", squares);
    }

    /** Clicks squares of the board in an element. */
    public void clickIn(String board, String... squares) {
        for (String square : squares) {
            new Actions(driver, Duration.ZERO).click(square(board, square)).perform();
        }
    }

    public void drag(String from, String to) {
        new Actions(driver, Duration.ZERO)
                .dragAndDrop(square("#stage", from), square("#stage", to))
                .perform();
    }

    /** Types into whatever has the focus. */
    public void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    public void doubleClick(String selector) {
        new Actions(driver, Duration.ZERO).doubleClick(find(selector)).perform();
    }

    /** Returns the driver, for what only one test needs. */
    public RemoteWebDriver driver() {
        return driver;
    }

    public void resize(int width, int height) {
        make.setViewport(width, height);
    }

    /** Does something in a second tab, closes that and returns to the first. */
    public void inAnotherTab(URI address, Runnable steps) {
        String first = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB);
        try {
            resizeToDesktop();
            open(address);
            steps.run();
        } finally {
            driver.close();
            driver.switchTo().window(first);
        }
    }

    /** Waits for a file to be downloaded, and returns its text. The file is removed, so that its name is free again. */
    public String awaitDownload(String fileName) throws IOException {
        Path file = downloads.resolve(fileName);
        waiting("the download of " + fileName).until(it -> file.toFile().length() > 0);
        String text = Files.readString(file);
        Files.delete(file);
        return text;
    }

    /** Checks the page as it stands with axe-core. */
    public void assertAccessible() {
        assertThat(Axe.violations(driver)).as("violations of accessibility").isEmpty();
    }

    /** Checks that these elements lie wholly in the viewport, and that the page does not scroll sideways. */
    public void assertInView(String... selectors) {
        String fits = "const page = document.documentElement; return page.scrollWidth <= page.clientWidth";
        assertThat(driver.executeScript(fits)).as("the page's width fits").isEqualTo(true);
        String isInView = """
                const { left, top, right, bottom, height } = arguments[0].getBoundingClientRect();
                return height > 0 && left >= 0 && top >= 0 && right < innerWidth + 1 && bottom < innerHeight + 1;
                """;
        for (String selector : selectors) {
            assertThat(driver.executeScript(isInView, find(selector)))
                    .as(selector + " is in view")
                    .isEqualTo(true);
        }
    }

    /** Saves the viewport in {@code target/screenshots}. */
    public void screenshot(String title) {
        try {
            Path folder = Files.createDirectories(TARGET.resolve("screenshots"));
            Files.write(folder.resolve(title + "-" + name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public WebDriverWait waiting(String what) {
        WebDriverWait wait = new WebDriverWait(driver, TIMEOUT, Duration.ofMillis(50));
        wait.withMessage(what).ignoring(StaleElementReferenceException.class);
        return wait;
    }

    /** Returns the errors that the console has shown since the last call, for a test that expects some. */
    public List<String> takeConsoleErrors() {
        // A browser asks for an icon by itself, where a page names none.
        return make.takeConsoleErrors().stream()
                .filter(error -> !error.contains("/favicon.ico"))
                .toList();
    }

    /**
     * Leaves the page and empties its site's storage, and returns the errors that its console showed.
     *
     * @param idle a file of that site that runs no script
     */
    List<String> reset(URI idle) {
        List<String> errors = takeConsoleErrors();
        driver.get(idle.toString());
        driver.executeScript("localStorage.clear(); sessionStorage.clear()");
        resizeToDesktop();
        // Leaving a page breaks off its requests.
        takeConsoleErrors();
        return errors;
    }

    @Override
    public void close() {
        driver.quit();
    }

    private void resizeToDesktop() {
        resize(1280, 800);
    }

    private WebElement square(String board, String square) {
        return find(board + " [data-name='" + square + "']");
    }
}
