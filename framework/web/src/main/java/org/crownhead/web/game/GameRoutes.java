package org.crownhead.web.game;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.player.Players;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.JsonStream;
import org.crownhead.web.http.Routes;
import org.crownhead.web.library.Download;
import org.crownhead.web.library.Library;
import org.crownhead.web.tables.WebTables;
import org.jspecify.annotations.Nullable;

/**
 * The routes of games in progress. An action responds with the new state at once, and again after the AI's reply. If
 * the client disconnects, the AI plays its best move so far.
 */
final class GameRoutes implements Routes {
    private static final String GAME = "/api/games/{id}";

    private final InstalledVariants variants;
    private final Players players;
    private final WebTables tables;
    private final TimeSource time;
    private final SessionStore sessions;
    private final Library library;

    record ActionRequest(@Nullable String move, @Nullable String side) {
        Optional<Side> actingSide() {
            return Optional.ofNullable(side)
                    .map(id -> Side.fromId(id)
                            .orElseThrow(() -> new BadInputException("\"side\" must be white or black")));
        }
    }

    record EntryRequest(@Nullable List<Integer> clicked) {}

    private interface Action {
        void apply(GameSession session, ActionRequest request, JsonStream stream) throws InterruptedException;
    }

    @Inject
    GameRoutes(
            InstalledVariants variants,
            Players players,
            WebTables tables,
            TimeSource time,
            SessionStore sessions,
            Library library) {
        this.tables = tables;
        this.variants = variants;
        this.players = players;
        this.time = time;
        this.sessions = sessions;
        this.library = library;
    }

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/games", this::create);
        routes.get(GAME, context -> Bodies.respond(context, savedState(context.pathParam("id"), session(context))));
        routes.get(GAME + "/file", this::download);
        routes.post(GAME + "/entry", this::enter);
        routes.post(
                GAME + "/move",
                action((session, request, stream) -> session.move(Bodies.required(request.move(), "a \"move\""))));
        routes.post(
                GAME + "/claim",
                action((session, request, stream) -> session.claimDraw(Optional.ofNullable(request.move()))));
        routes.post(
                GAME + "/offer",
                action((session, request, stream) ->
                        session.controller().draws().offer(request.actingSide(), stream)));
        routes.post(
                GAME + "/accept",
                action((session, request, stream) ->
                        session.controller().draws().accept()));
        routes.post(
                GAME + "/decline",
                action((session, request, stream) ->
                        session.controller().draws().decline()));
        routes.post(
                GAME + "/resign",
                action((session, request, stream) -> session.controller().resign(request.actingSide())));
        routes.post(GAME + "/undo", action((session, request, stream) -> session.undo()));
    }

    private void create(Context context) throws IOException, InterruptedException {
        GameSession session = Bodies.read(context, NewGameRequest.class)
                .start(variants.current(), players, tables, time, new SplittableRandom());
        library.makeRoom();
        streamStates(sessions.add(session), session, new JsonStream(context));
    }

    private void enter(Context context) throws IOException, InterruptedException {
        Bodies.respond(
                context,
                session(context).enter(Bodies.read(context, EntryRequest.class).clicked()));
    }

    private Handler action(Action action) {
        return context -> {
            GameSession session = session(context);
            JsonStream stream = new JsonStream(context);
            action.apply(session, Bodies.read(context, ActionRequest.class), stream);
            streamStates(context.pathParam("id"), session, stream);
        };
    }

    private void streamStates(String id, GameSession session, JsonStream stream) throws InterruptedException {
        GameStateJson state = savedState(id, session);
        stream.send(state);
        if (state.thinking()) {
            session.controller().playAiTurn(stream, () -> false);
            stream.send(savedState(id, session));
        }
    }

    /** A state is saved before anyone sees it, and after it is taken, since a flag may fall at any moment. */
    private GameStateJson savedState(String id, GameSession session) {
        GameStateJson state = session.state(id);
        sessions.save(id, session);
        return state;
    }

    private void download(Context context) throws InterruptedException {
        Download.of(session(context).controller().scoresheet().record()).send(context);
    }

    private GameSession session(Context context) throws InterruptedException {
        return sessions.get(context.pathParam("id"));
    }
}
