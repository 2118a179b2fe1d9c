package org.crownhead.web.match;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.JsonStream;
import org.crownhead.web.http.Routes;

/** The routes that list the players, and run a match that is not kept while its client stays connected. */
record StreamedMatchRoutes(InstalledVariants variants, MatchLauncher launcher) implements Routes {
    private static final Duration DISCONNECT_POLL = Duration.ofMillis(100);

    @Inject
    StreamedMatchRoutes {}

    @Override
    public void register(RoutesConfig routes) {
        routes.get("/api/players", context -> Bodies.respond(context, MatchPlayers.names()));
        routes.post("/api/match", this::stream);
    }

    private void stream(Context context) throws IOException, InterruptedException {
        MatchRequest request = Bodies.read(context, MatchRequest.class);
        MatchPlan plan = request.plan(variants.current());
        Duration pause = MatchRequest.checkedPause(request.pause());
        JsonStream stream = new JsonStream(context);
        MatchRun run = launcher.launch(plan, GameStore.NONE, new MatchEvents(stream), pause);
        try {
            run.awaitStart();
            boolean isOver = false;
            while (!isOver) {
                isOver = run.awaitEnd(DISCONNECT_POLL) || stream.shouldStop();
            }
            run.throwFailure();
        } finally {
            stream.close();
            run.stop();
        }
    }
}
