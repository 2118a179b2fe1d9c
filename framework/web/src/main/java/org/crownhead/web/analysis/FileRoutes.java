package org.crownhead.web.analysis;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import org.crownhead.catalog.Variants;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Routes;
import org.crownhead.web.library.Download;

/** The routes that turn an uploaded text into JSON games or a position, and a game into a file. None touches the disk. */
record FileRoutes(InstalledVariants variants) implements Routes {
    @Inject
    FileRoutes {}

    record FileJson(List<FileGameJson> games, List<String> notices) {}

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/read", this::read);
        routes.post("/api/write", this::write);
        routes.post(
                "/api/recognise",
                context -> Bodies.respond(
                        context, Bodies.read(context, PastedText.class).recognise(variants.current())));
    }

    private void read(Context context) throws IOException {
        Variants installed = variants.current();
        Upload upload = Upload.read(context, installed);
        List<FileGameJson> games = upload.games().stream()
                .map(each -> FileGameJson.of(each.game(), installed))
                .toList();
        Bodies.respond(context, new FileJson(games, upload.warnings()));
    }

    private void write(Context context) throws IOException {
        Download.of(Upload.read(context, variants.current())
                        .games()
                        .get(0)
                        .game()
                        .record())
                .send(context);
    }
}
