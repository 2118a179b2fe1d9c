package org.crownhead.web.analysis;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.crownhead.game.Game;
import org.crownhead.play.Pairing;
import org.crownhead.play.explain.OutcomeExplainer;
import org.crownhead.play.json.AnalysisJson;
import org.crownhead.play.json.StateJson.OutcomeJson;
import org.crownhead.player.Analysis;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.Players;
import org.crownhead.records.GameRecord;
import org.crownhead.spi.Explanation;
import org.crownhead.web.board.EntryJson;
import org.crownhead.web.board.FrameJson;
import org.crownhead.web.board.LineJson;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.ConcurrencyLimiter;
import org.crownhead.web.http.JsonStream;
import org.crownhead.web.http.Quota;
import org.crownhead.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The routes that describe and analyse a position. They are stateless: each request holds its whole game. */
final class AnalysisRoutes implements Routes {
    private static final int DEFAULT_SECONDS = 20;

    private final InstalledVariants variants;
    private final Players players;
    private final ConcurrencyLimiter limiter = new ConcurrencyLimiter(Quota.ANALYSES);

    record PositionRequest(@Nullable LineJson line) {}

    record EntryRequest(@Nullable LineJson line, @Nullable List<Integer> clicked) {}

    record AnalysisRequest(
            @Nullable LineJson line,
            @Nullable Integer lines,
            @Nullable Integer seconds) {}

    /** The end of a line, with the tags that a record of that line needs. */
    record PositionJson(
            FrameJson frame,
            EntryJson entry,
            @Nullable OutcomeJson outcome,
            @Nullable Explanation explanation,
            long pliesBefore,
            Map<String, String> tags,
            List<String> warnings) {}

    /** An analysis, with the squares of each line's first move. */
    record AnalysisUpdate(@JsonUnwrapped AnalysisJson analysis, List<List<Integer>> routes) {
        static AnalysisUpdate of(Analysis analysis) {
            return new AnalysisUpdate(
                    AnalysisJson.of(analysis.lines().get(0).moves().get(0), analysis),
                    analysis.lines().stream()
                            .map(line -> line.moves().get(0).route())
                            .toList());
        }
    }

    @Inject
    AnalysisRoutes(InstalledVariants variants, Players players) {
        this.variants = variants;
        this.players = players;
    }

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/position", this::describe);
        routes.post("/api/entry", this::enter);
        routes.post("/api/analysis", this::analyse);
    }

    private void describe(Context context) throws IOException {
        LineJson line =
                LineJson.required(Bodies.read(context, PositionRequest.class).line());
        List<String> warnings = new ArrayList<>();
        Game start = line.start(variants.current(), warnings::add);
        Game game = line.game(variants.current());
        Bodies.respond(
                context,
                new PositionJson(
                        FrameJson.of(game),
                        EntryJson.of(game, List.of()),
                        game.outcome().map(OutcomeJson::of).orElse(null),
                        OutcomeExplainer.of(game).orElse(null),
                        start.toPosition().pliesBefore(),
                        GameRecord.of(line.restartsHistory() ? start : game).tags(),
                        warnings));
    }

    private void enter(Context context) throws IOException {
        EntryRequest request = Bodies.read(context, EntryRequest.class);
        Game game = LineJson.required(request.line()).game(variants.current());
        Bodies.respond(context, EntryJson.of(game, EntryJson.squares(game, request.clicked())));
    }

    private void analyse(Context context) throws IOException, InterruptedException {
        AnalysisRequest request = Bodies.read(context, AnalysisRequest.class);
        Game game = LineJson.required(request.line()).game(variants.current());
        int lines = Bodies.number(request.lines(), "lines", 1, 1);
        int seconds = Bodies.number(request.seconds(), "seconds", 1, DEFAULT_SECONDS);
        Quota.LINES.check(lines);
        Quota.ANALYSIS_SECONDS.check(seconds);
        JsonStream stream = new JsonStream(context);
        if (game.isOver()) {
            stream.send(new AnalysisUpdate(AnalysisJson.NONE, List.of()));
            return;
        }
        limiter.run(() -> {
            try (Player engine = players.create(Pairing.ANALYST, game.variant())) {
                engine.choose(
                                game,
                                Limits.NONE.withMoveTime(Duration.ofSeconds(seconds)),
                                new StreamingMonitor(stream, lines))
                        .analysis()
                        .map(AnalysisUpdate::of)
                        .ifPresent(stream::send);
            }
        });
    }

    /** Streams a search's progress, and stops it when the client disconnects. */
    private record StreamingMonitor(JsonStream stream, int lines) implements Monitor {
        @Override
        public boolean shouldStop() {
            return stream.shouldStop();
        }

        @Override
        public void progress(Analysis analysis) {
            stream.send(AnalysisUpdate.of(analysis));
        }
    }
}
