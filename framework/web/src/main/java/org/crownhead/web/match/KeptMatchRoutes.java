package org.crownhead.web.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.NotFoundResponse;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import org.crownhead.arena.folder.MatchSnapshot;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Routes;
import org.crownhead.web.library.Download;
import org.crownhead.web.library.Library;
import org.jspecify.annotations.Nullable;

/** The routes of the matches in the library, which go on without their client. */
record KeptMatchRoutes(InstalledVariants variants, KeptMatches matches, Library library) implements Routes {
    private static final String MATCH = "/api/matches/{id}";

    /** A report states its own policy, which allows its one script. The sandbox keeps that from the server's routes. */
    private static final String REPORT_POLICY = "sandbox allow-scripts; frame-ancestors 'none'";

    @Inject
    KeptMatchRoutes {}

    record PauseRequest(@Nullable Integer pause) {}

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/matches", this::start);
        routes.get(MATCH, context -> respondWithState(context, id(context)));
        routes.get(MATCH + "/status", withStatus(context -> {}));
        routes.post(MATCH + "/stop", withStatus(context -> matches.stop(id(context))));
        routes.post(MATCH + "/resume", withStatus(context -> matches.resume(id(context), pause(context))));
        routes.post(MATCH + "/pace", withStatus(context -> matches.setPause(id(context), pause(context))));
        routes.get(MATCH + "/games/{number}/file", this::game);
        routes.get(MATCH + "/report", this::report);
    }

    @Override
    public void stop() throws InterruptedException {
        matches.stopAll();
    }

    private void start(Context context) throws IOException, InterruptedException {
        MatchRequest request = Bodies.read(context, MatchRequest.class);
        MatchPlan plan = request.plan(variants.current());
        Duration pause = MatchRequest.checkedPause(request.pause());
        library.makeRoom();
        respondWithState(context, matches.start(plan, pause));
    }

    private void game(Context context) {
        MatchSnapshot snapshot = matches.snapshot(id(context));
        String number = context.pathParam("number");
        MatchSnapshot.StoredGame game = snapshot.games().stream()
                .filter(stored -> number.equals(Integer.toString(stored.number() + 1)))
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse("no game of that number has ended in this match"));
        String name = game.white() + " - " + game.black() + ", game " + number;
        Download.ofText(name + snapshot.formatOf(game).extension(), snapshot.textOf(game))
                .send(context);
    }

    private void report(Context context) throws IOException {
        StringBuilder page = new StringBuilder();
        matches.snapshot(id(context)).writeReport(variants.current(), page);
        context.header(Header.CONTENT_SECURITY_POLICY, REPORT_POLICY)
                .contentType("text/html; charset=utf-8")
                .result(page.toString().getBytes(UTF_8));
    }

    private void respondWithState(Context context, String id) {
        Bodies.respond(context, MatchStateJson.of(id, matches.snapshot(id)));
    }

    private Handler withStatus(Handler action) {
        return context -> {
            action.handle(context);
            Bodies.respond(context, matches.status(id(context)));
        };
    }

    private static String id(Context context) {
        return context.pathParam("id");
    }

    private static Duration pause(Context context) throws IOException {
        return MatchRequest.checkedPause(
                Bodies.read(context, PauseRequest.class).pause());
    }
}
