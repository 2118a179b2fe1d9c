package org.crownhead.web.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.NotFoundResponse;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.crownhead.catalog.Variants;
import org.crownhead.drawing.DiscSvg;
import org.crownhead.game.Variant;
import org.crownhead.spi.Piece;
import org.crownhead.text.Printable;
import org.crownhead.text.Thrown;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Routes;
import org.crownhead.web.http.WarningListener;

/** The routes that describe the installed variants and draw their pieces. */
final class GalleryRoutes implements Routes {
    /** A plugin's picture runs no script and fetches nothing, even when it is opened as a page. */
    private static final String ART_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

    private final InstalledVariants variants;
    private final WarningListener warnings;
    /** Empty for a variant that has failed, so that it is reported once. */
    private final Map<Variant<?>, Optional<VariantJson>> descriptions = new HashMap<>();

    @Inject
    GalleryRoutes(InstalledVariants variants, WarningListener warnings) {
        this.variants = variants;
        this.warnings = warnings;
        // The first page then loads at once, and a broken plugin is reported at the start.
        List<VariantJson> unused = gallery();
    }

    @Override
    public void register(RoutesConfig routes) {
        routes.get("/api/variants", context -> Bodies.respond(context, gallery()));
        routes.get("/api/variants/{id}/pieces/{piece}", this::pieceArt);
    }

    private synchronized List<VariantJson> gallery() {
        Variants installed = variants.current();
        List<Variant<?>> all = installed.all();
        descriptions.keySet().retainAll(all);
        List<VariantJson> described = all.stream()
                .flatMap(variant -> descriptions.computeIfAbsent(variant, this::describe).stream())
                .toList();
        Covers covers = new Covers(described);
        return described.stream()
                .map(it -> covers.choose(it, installed.get(it.id()).parent()))
                .toList();
    }

    private Optional<VariantJson> describe(Variant<?> variant) {
        try {
            return Optional.of(VariantJson.of(variant));
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            warnings.warn(variant.info().id() + " is left out: " + Thrown.describe(e));
            return Optional.empty();
        }
    }

    private void pieceArt(Context context) {
        Variant<?> variant = variants.current().get(context.pathParam("id"));
        List<Piece> pieces = variant.layout().pieces();
        String number = context.pathParam("piece");
        if (!number.matches("\\d{1,3}") || Integer.parseInt(number) >= pieces.size()) {
            throw new NotFoundResponse(variant.info().id() + " has no piece " + Printable.excerpt(number));
        }
        int piece = Integer.parseInt(number);
        context.header(Header.CONTENT_SECURITY_POLICY, ART_POLICY)
                .contentType(ContentType.IMAGE_SVG)
                .result(DiscSvg.orOwn(variant, piece).getBytes(UTF_8));
    }
}
