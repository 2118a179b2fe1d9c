package org.crownhead.web;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import java.util.Objects;
import java.util.Set;
import org.crownhead.text.Printable;

/** Rejects cross-site requests and unknown hosts, and sets the security headers of every response. */
record SecurityFilter(ListenAddress listenAddress) implements Handler {

    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            + "require-trusted-types-for 'script'";

    /** The values of {@code Sec-Fetch-Site} for our own pages, and for an address that the user typed. */
    private static final Set<String> TRUSTED_FETCH_SITES = Set.of("same-origin", "none");

    @Override
    public void handle(Context context) {
        context.header(Header.CONTENT_SECURITY_POLICY, POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Referrer-Policy", "same-origin")
                .header("Cache-Control", "no-cache");
        String host = Objects.requireNonNullElse(context.header("Host"), "");
        if (!listenAddress.acceptsHost(host)) {
            throw new ForbiddenResponse("this server does not answer to the name \"" + Printable.excerpt(host) + "\"");
        }
        String origin = context.header("Origin");
        String fetchSite = context.header("Sec-Fetch-Site");
        if ((origin != null && !origin.equalsIgnoreCase("http://" + host))
                || (fetchSite != null
                        && !TRUSTED_FETCH_SITES.contains(fetchSite)
                        && context.path().startsWith("/api/"))) {
            throw new ForbiddenResponse("this server answers only its own pages");
        }
    }
}
