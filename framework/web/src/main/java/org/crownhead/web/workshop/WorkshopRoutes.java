package org.crownhead.web.workshop;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.crownhead.drawing.DiscSvg;
import org.crownhead.game.Variant;
import org.crownhead.study.editor.RuleFileEditor;
import org.crownhead.text.TextFiles;
import org.crownhead.web.board.SetupJson;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.gallery.VariantJson;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Quota;
import org.crownhead.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The routes that check a rule file, try it and keep it. Each request holds the whole text. */
record WorkshopRoutes(Workshop workshop, InstalledVariants variants) implements Routes {
    private static final String WORKSHOP = "/api/workshop";

    @Inject
    WorkshopRoutes {}

    record TextJson(@Nullable String text) {}

    record KeepRequest(@Nullable String text, boolean replaces) {}

    record StartRequest(@Nullable String text, @Nullable SetupJson setup) {}

    /**
     * What the page begins with.
     *
     * @param parents the ids of the variants that a file can extend
     * @param kept the library's items that are in the gallery, by their variants' ids
     */
    record WorkshopJson(Map<String, JsonNode> schemas, List<String> parents, Map<String, String> kept) {}

    /** A valid file's game, and the value of each of its rules. */
    record DraftJson(VariantJson variant, Map<String, Object> rules) {}

    @Override
    public void register(RoutesConfig routes) {
        routes.get(WORKSHOP, this::describe);
        routes.post(WORKSHOP + "/read", WorkshopRoutes::decode);
        routes.post(WORKSHOP + "/check", this::check);
        routes.post(WORKSHOP + "/setup", this::judgeSetup);
        routes.post(WORKSHOP + "/try", context -> {
            String text = Workshop.required(Bodies.read(context, TextJson.class).text());
            Bodies.respond(context, Map.of("id", workshop.tryOut(text)));
        });
        routes.post(WORKSHOP + "/keep", context -> {
            KeepRequest request = Bodies.read(context, KeepRequest.class);
            Bodies.respond(context, Map.of("id", workshop.keep(Workshop.required(request.text()), request.replaces())));
        });
    }

    private void describe(Context context) {
        List<String> parents = variants.editor().parents().stream()
                .map(variant -> variant.info().id())
                .toList();
        Bodies.respond(context, new WorkshopJson(variants.editor().schemas(), parents, workshop.keptItems()));
    }

    private static void decode(Context context) throws IOException {
        StringWriter text = new StringWriter();
        TextFiles.reader(new ByteArrayInputStream(Bodies.bytes(context, Quota.REQUEST)), null)
                .transferTo(text);
        Bodies.respond(context, new TextJson(text.toString()));
    }

    private void check(Context context) throws IOException {
        RuleFileEditor.Draft draft = workshop.read(
                Workshop.required(Bodies.read(context, TextJson.class).text()));
        Variant<?> variant = draft.variant();
        Bodies.respond(
                context,
                new DraftJson(VariantJson.of(variant, piece -> DiscSvg.dataUri(variant, piece)), draft.rules()));
    }

    private void judgeSetup(Context context) throws IOException {
        StartRequest request = Bodies.read(context, StartRequest.class);
        Variant<?> variant = workshop.read(Workshop.required(request.text())).variant();
        Bodies.respond(context, SetupJson.required(request.setup()).judge(variant));
    }
}
