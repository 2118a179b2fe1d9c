package org.crownhead.web.analysis;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import org.crownhead.catalog.Variants;
import org.crownhead.text.BadInputException;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Routes;
import org.crownhead.web.library.Library;
import org.jspecify.annotations.Nullable;

/** The routes that keep games as an analysis, give them back, and save an edit of one. */
record KeptAnalysisRoutes(AnalysisStore store, Library library, InstalledVariants variants) implements Routes {
    private static final String ANALYSIS = "/api/analyses/{id}";

    @Inject
    KeptAnalysisRoutes {}

    record KeptJson(String id, @Nullable String name, List<KeptGameJson> games, List<String> notices) {}

    /** A game, with its text if it has no record. */
    record KeptGameJson(
            @JsonUnwrapped FileGameJson game,
            String revision,
            @Nullable String text) {}

    /** The answer to an edit, with what is now wrong with the game. */
    record SavedJson(
            @JsonUnwrapped AnalysisStore.Saved saved,
            @Nullable String error) {}

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/analyses", this::create);
        routes.get(ANALYSIS, context -> Bodies.respond(context, kept(context.pathParam("id"), List.of())));
        routes.get(
                ANALYSIS + "/revisions", context -> Bodies.respond(context, store.revisions(context.pathParam("id"))));
        routes.post(ANALYSIS + "/games/{number}", this::save);
    }

    private void create(Context context) throws IOException {
        Upload upload = Upload.read(context, variants.current());
        library.makeRoom();
        Bodies.respond(context, kept(store.create(upload), upload.warnings()));
    }

    private void save(Context context) throws IOException {
        String number = context.pathParam("number");
        if (!number.matches("[1-9]\\d{0,8}")) {
            throw new NotFoundResponse("the games of an analysis are numbered from 1");
        }
        String revision = Bodies.required(context.queryParam("revision"), "a \"revision\"");
        List<GameWithText> games = Upload.read(context, variants.current()).games();
        GameWithText edited = games.get(0);
        if (games.size() > 1 || edited.game().isDamaged()) {
            throw new BadInputException(edited.game().error().orElse("an edit is of one game"));
        }
        AnalysisStore.Saved saved = store.save(context.pathParam("id"), Integer.parseInt(number), revision, edited);
        Bodies.respond(context, new SavedJson(saved, edited.game().error().orElse(null)));
    }

    private KeptJson kept(String id, List<String> notices) {
        Variants installed = variants.current();
        return new KeptJson(
                id,
                store.info(id).name(),
                store.games(id).stream().map(game -> json(game, installed)).toList(),
                notices);
    }

    private static KeptGameJson json(GameWithText each, Variants installed) {
        FileGameJson game = FileGameJson.of(each.game(), installed);
        return new KeptGameJson(
                game,
                AnalysisStore.revision(each.text()),
                game.record() == null ? each.text().strip() : null);
    }
}
