package org.crownhead.web.tables;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.crownhead.game.Game;
import org.crownhead.tablebase.build.BuildListener;
import org.crownhead.tablebase.judge.TableVerdict;
import org.crownhead.tablebase.store.BuildOffer;
import org.crownhead.text.ShellCommand;
import org.crownhead.web.board.LineJson;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.ConcurrencyLimiter;
import org.crownhead.web.http.JsonStream;
import org.crownhead.web.http.PercentSender;
import org.crownhead.web.http.Quota;
import org.crownhead.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The routes that tell what the endgame tables say of a position, and build those that it or a drill lacks. */
final class TableRoutes implements Routes {
    private final InstalledVariants variants;
    private final WebTables tables;
    private final ConcurrencyLimiter lookups = new ConcurrencyLimiter(Quota.ANALYSES);

    record LookupRequest(@Nullable LineJson line) {}

    record BuildRequest(@Nullable LineJson line, @Nullable String drill) {}

    /** The verdict in words, or else the tables that would give one. */
    record LookupJson(@Nullable String verdict, @Nullable OfferJson offer) {}

    /**
     * Tables that a position lacks.
     *
     * @param command builds them in a terminal
     * @param allowed whether this server would build them
     */
    record OfferJson(String cost, String command, boolean allowed) {
        static OfferJson of(BuildOffer offer, Game game) {
            return new OfferJson(
                    offer.cost(),
                    ShellCommand.crownhead(
                            List.of("tables", game.variant().info().id(), "--position", game.position())),
                    offer.estimate().time().toSeconds() <= Quota.TABLE_SECONDS.max);
        }
    }

    @Inject
    TableRoutes(InstalledVariants variants, WebTables tables) {
        this.variants = variants;
        this.tables = tables;
    }

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/tables", this::lookUp);
        routes.post("/api/tables/build", this::build);
    }

    private void lookUp(Context context) throws IOException, InterruptedException {
        Game game = LineJson.required(Bodies.read(context, LookupRequest.class).line())
                .game(variants.current());
        lookups.run(() -> Bodies.respond(
                context,
                new LookupJson(
                        tables.store().verdict(game).map(TableVerdict::toString).orElse(null),
                        tables.store()
                                .offer(game)
                                .map(offer -> OfferJson.of(offer, game))
                                .orElse(null))));
    }

    private void build(Context context) throws IOException, InterruptedException {
        BuildRequest request = Bodies.read(context, BuildRequest.class);
        Game game = LineJson.required(request.line()).game(variants.current());
        PercentSender progress = new PercentSender(new JsonStream(context));
        BuildListener listener = (endgame, share) -> progress.accept(share);
        try {
            if (request.drill() != null) {
                tables.drill(game.variant(), request.drill(), listener);
            } else {
                Optional<BuildOffer> offer = tables.store().offer(game);
                if (offer.isPresent()) {
                    tables.build(offer.get(), listener);
                }
            }
            progress.finish();
        } catch (CancellationException e) {
            // The client has left. The tables that were finished remain.
        }
    }
}
