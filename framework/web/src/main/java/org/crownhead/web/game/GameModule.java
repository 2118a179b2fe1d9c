package org.crownhead.web.game;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import jakarta.inject.Singleton;
import org.crownhead.web.http.Routes;
import org.crownhead.web.library.ItemKind;

/** Contributes the routes of games and their part of the library, and binds their store. */
public final class GameModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(FolderSessionStore.class).in(Singleton.class);
        bind(SessionStore.class).to(FolderSessionStore.class);
        Multibinder.newSetBinder(binder(), ItemKind.class).addBinding().to(KeptGames.class);
        Multibinder.newSetBinder(binder(), Routes.class).addBinding().to(GameRoutes.class);
    }
}
