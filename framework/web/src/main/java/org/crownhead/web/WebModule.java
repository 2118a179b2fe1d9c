package org.crownhead.web;

import com.google.inject.AbstractModule;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import org.crownhead.web.analysis.AnalysisModule;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.gallery.GalleryModule;
import org.crownhead.web.game.GameModule;
import org.crownhead.web.http.WarningListener;
import org.crownhead.web.library.LibraryFolder;
import org.crownhead.web.library.LibraryModule;
import org.crownhead.web.match.MatchRoutesModule;
import org.crownhead.web.tables.TableRoutesModule;
import org.crownhead.web.workshop.WorkshopModule;

/** Binds a {@link WebServer} and its routes. It needs bindings of the variants, the players, the tables and the time source. */
public final class WebModule extends AbstractModule {
    private final ListenAddress address;
    private final Path library;
    private final WarningListener warnings;

    /** Creates the module of a server that keeps its games, analyses, matches and rule files in the folder {@code library}. */
    public WebModule(ListenAddress address, Path library, WarningListener warnings) {
        this.address = address;
        this.library = library;
        this.warnings = warnings;
    }

    @Override
    protected void configure() {
        bind(ListenAddress.class).toInstance(address);
        bind(WarningListener.class).toInstance(warnings);
        bind(LibraryFolder.class).toInstance(new LibraryFolder(library));
        bind(InstalledVariants.class).in(Singleton.class);
        install(new LibraryModule());
        install(new GalleryModule());
        install(new GameModule());
        install(new AnalysisModule());
        install(new MatchRoutesModule());
        install(new TableRoutesModule());
        install(new WorkshopModule());
    }
}
