package org.crownhead.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import org.crownhead.player.Player;
import org.crownhead.player.Players;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs a class's tests in each browser, or in those that {@code -Dcrownhead.browsers} names. Each browser starts once
 * for all classes, and meets a new server in each. A test begins at desktop size with empty storage, fails if a
 * script does, and on failure leaves a screenshot.
 */
@ParameterizedClass(name = "{0}")
@MethodSource("browserNames")
public abstract class PageTest {
    protected static TestServer server;

    protected Browser browser;

    @Parameter
    private String browserName;

    @RegisterExtension
    private final BeforeEachCallback sharedBrowser = context -> browser = context.getRoot()
            .getStore(Namespace.create(Browser.class))
            .getOrComputeIfAbsent(browserName, Browser::new, Browser.class);

    @RegisterExtension
    private final AfterTestExecutionCallback screenshotOfFailure = context -> context.getExecutionException()
            .ifPresent(failure ->
                    browser.screenshot(context.getRequiredTestMethod().getName()));

    static String[] browserNames() {
        return System.getProperty("crownhead.browsers", "chromium,firefox").split(",", -1);
    }

    @BeforeParameterizedClassInvocation
    static void startServer() {
        server = new TestServer(binder -> binder.bind(Players.class).toInstance(playersWithShortSearches()));
    }

    @AfterParameterizedClassInvocation
    static void stopServer() {
        server.close();
    }

    @AfterEach
    void noScriptFailed() {
        if (browser != null) {
            assertThat(browser.reset(server.uri("/logo.svg")))
                    .as("errors in the console")
                    .isEmpty();
        }
    }

    /** The real players, limited so that an analysis page does not compete with the browser for the CPU. */
    private static Players playersWithShortSearches() {
        Players real = Players.load();
        return mock(Players.class, call -> {
            if (!call.getMethod().getName().equals("create")) {
                return call.getMethod().invoke(real, call.getArguments());
            }
            Player player = real.create(call.getArgument(0), call.getArgument(1));
            return (Player) (game, limits, monitor) -> player.choose(game, limits.withNodes(2_000), monitor);
        });
    }
}
