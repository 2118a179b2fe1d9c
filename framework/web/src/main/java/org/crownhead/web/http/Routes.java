package org.crownhead.web.http;

import io.javalin.config.RoutesConfig;

/** A group of HTTP routes. A Guice module contributes one by adding it to the set of this type. */
public interface Routes {
    void register(RoutesConfig routes);

    /** Ends the work that outlives its requests, when the server closes. */
    default void stop() throws InterruptedException {}
}
