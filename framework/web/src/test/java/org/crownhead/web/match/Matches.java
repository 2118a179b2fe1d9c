package org.crownhead.web.match;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.crownhead.web.TestServer;

/** Starts and awaits a server's kept matches, each of which is known by its path. */
final class Matches {
    /** A match whose first game takes longer than any test. */
    static final String SLOW = "{'variants': ['russian'], 'players': ['Level 1', 'Random'], 'pause': 2000}";

    private Matches() {}

    static String start(TestServer server, String request) {
        return "/api/matches/"
                + server.post("/api/matches", request).json().get("id").asText();
    }

    static String finish(TestServer server, String request) {
        String match = start(server, request);
        awaitEnd(server, match);
        return match;
    }

    static void awaitEnd(TestServer server, String match) {
        await(() -> !state(server, match).equals("running"));
    }

    static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    static String state(TestServer server, String match) {
        return server.get(match + "/status").json().get("state").asText();
    }

    static String id(String match) {
        return match.substring(match.lastIndexOf('/') + 1);
    }

    static String inLibrary(String match) {
        return "/api/library/matches/" + id(match);
    }
}
