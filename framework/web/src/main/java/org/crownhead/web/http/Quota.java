package org.crownhead.web.http;

import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Locale;

/** The server's limits, which together bound the memory and CPU time that clients can use. */
public enum Quota {
    REQUEST(100_000, "bytes in a request", HttpStatus.CONTENT_TOO_LARGE),
    FILE(5_000_000, "bytes in a file", HttpStatus.CONTENT_TOO_LARGE),
    KEPT_FILE(20_000_000, "characters in an analysis", HttpStatus.CONTENT_TOO_LARGE),
    FILE_GAMES(5_000, "games in a file", HttpStatus.CONTENT_TOO_LARGE),
    PLIES(2_000, "plies in a game", HttpStatus.BAD_REQUEST),
    CLICKS(100, "squares in a move", HttpStatus.BAD_REQUEST),
    ANALYSES(4, "analyses at once", HttpStatus.TOO_MANY_REQUESTS),
    ANALYSIS_SECONDS(60, "seconds in an analysis", HttpStatus.BAD_REQUEST),
    LINES(5, "lines in an analysis", HttpStatus.BAD_REQUEST),
    REVIEWS(2, "reviews at once", HttpStatus.TOO_MANY_REQUESTS),
    RULE_FILES(100, "rule files in the library", HttpStatus.TOO_MANY_REQUESTS),
    BALANCE_STUDIES(1, "study of balance at once", HttpStatus.TOO_MANY_REQUESTS),
    BALANCE_GAMES(400, "games in a study of balance", HttpStatus.BAD_REQUEST),
    TABLE_BUILDS(1, "build of endgame tables at once", HttpStatus.TOO_MANY_REQUESTS),
    TABLE_SECONDS(300, "estimated seconds in a build of endgame tables", HttpStatus.BAD_REQUEST),
    TABLE_MEGABYTES(1_000, "megabytes of endgame tables built since the server started", HttpStatus.BAD_REQUEST),
    MATCHES(2, "matches at once", HttpStatus.TOO_MANY_REQUESTS),
    MATCH_GAMES(1_000, "games in a match", HttpStatus.BAD_REQUEST),
    MATCH_CLOCK(600, "seconds on a clock in a match", HttpStatus.BAD_REQUEST),
    MATCH_MOVE_TIME(10_000, "milliseconds for a move in a match", HttpStatus.BAD_REQUEST),
    PAUSE(2_000, "milliseconds of pause after a move", HttpStatus.BAD_REQUEST);

    public final int max;
    private final String unit;
    private final HttpStatus status;

    Quota(int max, String unit, HttpStatus status) {
        this.max = max;
        this.unit = unit;
        this.status = status;
    }

    public void check(long amount) {
        if (amount > max) {
            throw exceeded();
        }
    }

    public HttpResponseException exceeded() {
        return new HttpResponseException(
                status.getCode(), String.format(Locale.ROOT, "more than the limit of %,d %s", max, unit));
    }
}
