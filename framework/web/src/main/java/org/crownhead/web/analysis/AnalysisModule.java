package org.crownhead.web.analysis;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import jakarta.inject.Singleton;
import org.crownhead.web.http.Routes;
import org.crownhead.web.library.ItemKind;

/** Contributes the routes of the analysis page, and its part of the library. */
public final class AnalysisModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(AnalysisRoutes.class);
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(FileRoutes.class);
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(KeptAnalysisRoutes.class);
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(ReviewRoutes.class);
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(ExplorerRoutes.class);
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(DiagramRoutes.class);
        Multibinder.newSetBinder(binder(), ItemKind.class).addBinding().to(KeptAnalyses.class);
        bind(AnalysisStore.class).in(Singleton.class);
    }
}
