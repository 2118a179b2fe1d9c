package org.crownhead.web.analysis;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.IOException;
import org.crownhead.game.Game;
import org.crownhead.game.Variant;
import org.crownhead.spi.Side;
import org.crownhead.study.diagram.SvgDiagram;
import org.crownhead.web.board.LineJson;
import org.crownhead.web.board.SetupJson;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Routes;
import org.crownhead.web.library.Download;
import org.jspecify.annotations.Nullable;

/** The routes that judge a position editor's pieces, and draw a position for print. */
record DiagramRoutes(InstalledVariants variants) implements Routes {
    @Inject
    DiagramRoutes {}

    record SetupRequest(@Nullable String variant, @Nullable SetupJson setup) {}

    record DiagramRequest(@Nullable LineJson line, boolean flipped) {}

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/setup", this::judge);
        routes.post("/api/diagram", this::draw);
    }

    private void judge(Context context) throws IOException {
        SetupRequest request = Bodies.read(context, SetupRequest.class);
        Variant<?> variant = variants.current().get(Bodies.required(request.variant(), "a \"variant\""));
        Bodies.respond(context, SetupJson.required(request.setup()).judge(variant));
    }

    private void draw(Context context) throws IOException {
        DiagramRequest request = Bodies.read(context, DiagramRequest.class);
        Game game = LineJson.required(request.line()).game(variants.current());
        String diagram = SvgDiagram.of(game, request.flipped() ? Side.BLACK : Side.WHITE);
        Download.ofText(game.variant().info().id() + ".svg", diagram).send(context);
    }
}
