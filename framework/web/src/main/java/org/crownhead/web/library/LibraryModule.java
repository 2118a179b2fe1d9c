package org.crownhead.web.library;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import jakarta.inject.Singleton;
import org.crownhead.web.http.Routes;

/** Binds the library, to which other modules contribute their {@link ItemKind}, and contributes its routes. */
public final class LibraryModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), ItemKind.class);
        bind(LibraryLimit.class).toInstance(LibraryLimit.DEFAULT);
        bind(Library.class).in(Singleton.class);
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(LibraryRoutes.class);
    }
}
