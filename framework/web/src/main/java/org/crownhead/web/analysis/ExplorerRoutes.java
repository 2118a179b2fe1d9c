package org.crownhead.web.analysis;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.crownhead.game.Game;
import org.crownhead.records.filter.PositionFilter;
import org.crownhead.study.explore.OpeningExplorer;
import org.crownhead.study.explore.PositionStatistics;
import org.crownhead.web.board.LineJson;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.ConcurrencyLimiter;
import org.crownhead.web.http.Quota;
import org.crownhead.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The route that tells what the games of a kept analysis played in a position. */
final class ExplorerRoutes implements Routes {
    private static final int MAX_EXAMPLES = 8;

    private final AnalysisStore store;
    private final InstalledVariants variants;
    private final ConcurrencyLimiter limiter = new ConcurrencyLimiter(Quota.ANALYSES);

    record ExploreRequest(@Nullable LineJson line) {}

    /** The statistics, and the first games that reach the position. */
    record ExploredJson(@JsonUnwrapped PositionStatistics statistics, List<ExampleJson> examples) {}

    /** A game's number in its file, and the plies after which it has the position. */
    record ExampleJson(long number, int plies) {}

    @Inject
    ExplorerRoutes(AnalysisStore store, InstalledVariants variants) {
        this.store = store;
        this.variants = variants;
    }

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/analyses/{id}/explore", this::explore);
    }

    private void explore(Context context) throws IOException, InterruptedException {
        Game position = LineJson.required(
                        Bodies.read(context, ExploreRequest.class).line())
                .game(variants.current());
        String variantId = position.variant().info().id();
        OpeningExplorer explorer = new OpeningExplorer(new PositionFilter(variant -> position));
        List<ExampleJson> examples = new ArrayList<>();
        limiter.run(() -> store.games(context.pathParam("id")).stream()
                .map(GameWithText::game)
                .filter(game -> game.variant()
                        .filter(it -> it.info().id().equals(variantId))
                        .isPresent())
                .forEach(game -> explorer.add(game)
                        .filter(found -> examples.size() < MAX_EXAMPLES)
                        .ifPresent(found -> examples.add(new ExampleJson(game.number(), found.plies())))));
        Bodies.respond(context, new ExploredJson(explorer.statistics(), examples));
    }
}
