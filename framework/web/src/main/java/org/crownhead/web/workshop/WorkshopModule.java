package org.crownhead.web.workshop;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import jakarta.inject.Singleton;
import org.crownhead.web.http.Routes;
import org.crownhead.web.library.ItemKind;

/** Contributes the workshop's routes, and its part of the library. */
public final class WorkshopModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Workshop.class).in(Singleton.class);
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(WorkshopRoutes.class);
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(BalanceRoutes.class);
        Multibinder.newSetBinder(binder(), ItemKind.class).addBinding().to(KeptRuleFiles.class);
    }
}
