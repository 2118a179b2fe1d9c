package org.crownhead.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Thrown;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Routes;
import org.crownhead.web.http.WarningListener;
import org.jspecify.annotations.Nullable;

/** The HTTP server: serves the pages and the contributed routes, and maps exceptions to error responses. */
public final class WebServer implements AutoCloseable {
    private static final String SITE = "/org/crownhead/web/site";

    private final ListenAddress listenAddress;
    private final WarningListener warnings;
    private final Set<Routes> groups;
    private final Javalin javalin;

    @Inject
    WebServer(ListenAddress listenAddress, Set<Routes> routes, WarningListener warnings) {
        this.listenAddress = listenAddress;
        this.warnings = warnings;
        this.groups = routes;
        javalin = Javalin.create(config -> {
            configure(config);
            routes.forEach(group -> group.register(config.routes));
        });
    }

    public void start() {
        try {
            javalin.start(listenAddress.address().getHostAddress(), listenAddress.port());
        } catch (JavalinException e) {
            throw new BadInputException(
                    "cannot listen on " + listenAddress.name() + ":" + listenAddress.port() + ": " + rootCauseMessage(e)
                            + " (--port 0 takes any free port)",
                    e);
        }
    }

    public String address() {
        return listenAddress.url(javalin.port());
    }

    public void awaitStop() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    @Override
    public void close() {
        javalin.stop();
        try {
            for (Routes group : groups) {
                group.stop();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void configure(JavalinConfig config) {
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.prefer405over404 = true;
        config.staticFiles.add(files -> {
            files.directory = SITE;
            files.headers = Map.of();
        });
        RoutesConfig routes = config.routes;
        routes.before(new SecurityFilter(listenAddress));
        routes.exception(
                HttpResponseException.class, (e, context) -> respondWithError(context, e.getStatus(), e.getMessage()));
        routes.exception(
                BadInputException.class,
                (e, context) -> respondWithError(context, HttpStatus.BAD_REQUEST.getCode(), e.getMessage()));
        // Routes do no I/O but on their own connection, so the client has disconnected.
        routes.exception(
                IOException.class,
                (e, context) -> respondWithError(context, HttpStatus.BAD_REQUEST.getCode(), "the request broke off"));
        routes.exception(
                Exception.class,
                (e, context) ->
                        respondWithError(context, HttpStatus.INTERNAL_SERVER_ERROR.getCode(), reportFailure(e)));
        config.router.javaLangErrorHandler((response, error) -> {
            reportFailure(error);
            response.setStatus(HttpStatus.INTERNAL_SERVER_ERROR.getCode());
        });
    }

    private String reportFailure(Throwable failure) {
        String description = Thrown.describe(failure);
        warnings.warn("a request failed: " + description);
        return description;
    }

    private static void respondWithError(Context context, int status, @Nullable String message) {
        Bodies.respond(context.status(status), Map.of("error", String.valueOf(message)));
    }

    private static String rootCauseMessage(Throwable e) {
        return e.getCause() == null ? String.valueOf(e.getMessage()) : rootCauseMessage(e.getCause());
    }
}
