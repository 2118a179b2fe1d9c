package org.crownhead.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.openqa.selenium.JavascriptExecutor;

/** Checks a page with axe-core's default rules: WCAG 2.1 A and AA, and its best practices. */
final class Axe {
    private static final String SOURCE = read("/axe.min.js");

    /** Colours are measured at the end of any transition. */
    private static final String RUN = """
            const done = arguments[0];
            for (const animation of document.getAnimations()) {
              if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
            }
            axe.run({ resultTypes: ["violations"], preload: false })
              .then(({ violations }) => violations.flatMap(({ id, nodes }) =>
                nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`)).join("\\n"))
              .then(done, (error) => done(String(error)));
            """;

    private Axe() {}

    /** Returns the violations in words, or an empty text. */
    static String violations(JavascriptExecutor page) {
        if (Boolean.FALSE.equals(page.executeScript("return 'axe' in window"))) {
            page.executeScript(SOURCE);
        }
        return String.valueOf(page.executeAsyncScript(RUN));
    }

    private static String read(String resource) {
        try (InputStream in = Axe.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
