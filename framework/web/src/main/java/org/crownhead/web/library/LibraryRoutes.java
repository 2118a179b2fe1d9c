package org.crownhead.web.library;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The routes that list, download and delete the kept items of every kind. */
record LibraryRoutes(Library library) implements Routes {
    private static final String ITEM = "/api/library/{kind}/{id}";

    @Inject
    LibraryRoutes {}

    record UsageJson(
            int count,
            long bytes,
            LibraryLimit limit,
            @Nullable String warning) {}

    record ItemJson(
            String kind,
            String id,
            String title,
            List<String> variants,
            String detail,
            String state,
            String changed,
            long bytes,
            String page) {}

    record LibraryJson(List<ItemJson> items, @JsonUnwrapped UsageJson usage) {}

    @Override
    public void register(RoutesConfig routes) {
        routes.get("/api/library", this::list);
        routes.get("/api/library/usage", context -> Bodies.respond(context, usage(library.items())));
        routes.get(
                ITEM + "/file",
                context -> kind(context).download(context.pathParam("id")).send(context));
        routes.post(ITEM + "/delete", context -> {
            library.delete(kind(context), context.pathParam("id"));
            Bodies.respond(context, Map.of());
        });
    }

    private void list(Context context) {
        List<Library.Item> items = library.items();
        Bodies.respond(context, new LibraryJson(items.stream().map(this::json).toList(), usage(items)));
    }

    private UsageJson usage(List<Library.Item> items) {
        return new UsageJson(
                items.size(),
                Library.bytes(items),
                library.limit(),
                library.warning(items).orElse(null));
    }

    private ItemJson json(Library.Item item) {
        ItemSummary summary = library.describe(item);
        return new ItemJson(
                item.kind().folders().kind(),
                item.id(),
                summary.title(),
                summary.variants(),
                summary.detail(),
                summary.state().name().toLowerCase(Locale.ROOT),
                Instant.ofEpochMilli(item.usage().changed()).toString(),
                item.usage().bytes(),
                item.kind().page(item.id()));
    }

    private ItemKind kind(Context context) {
        return library.kind(context.pathParam("kind"));
    }
}
