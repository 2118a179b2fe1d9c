package org.crownhead.web.match;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import jakarta.inject.Singleton;
import org.crownhead.web.http.Routes;
import org.crownhead.web.library.ItemKind;

/** Contributes the routes of matches, and their part of the library. */
public final class MatchRoutesModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(MatchLauncher.class).in(Singleton.class);
        bind(KeptMatches.class).in(Singleton.class);
        Multibinder.newSetBinder(binder(), ItemKind.class).addBinding().to(MatchItems.class);
        Multibinder<Routes> routes = Multibinder.newSetBinder(binder(), Routes.class);
        routes.addBinding().to(KeptMatchRoutes.class);
        routes.addBinding().to(StreamedMatchRoutes.class);
    }
}
