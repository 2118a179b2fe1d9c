package org.crownhead.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import jakarta.inject.Singleton;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.catalog.Plugins;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.DataFolder;
import org.crownhead.cli.options.CommonOptions;
import org.crownhead.player.Players;
import org.crownhead.tablebase.store.TableStore;

/**
 * The bindings that all areas share. The catalogs depend on {@code --plugins}, which is parsed after the commands are
 * created, so a command injects a {@code Provider} of them.
 */
final class CoreModule extends AbstractModule {
    private final Console console;

    CoreModule(Console console) {
        this.console = console;
    }

    @Override
    protected void configure() {
        bind(Console.class).toInstance(console);
        bind(TimeSource.class).toInstance(TimeSource.SYSTEM);
    }

    @Provides
    @Singleton
    Plugins plugins(CommonOptions options) {
        return Plugins.open(options.plugins(), console::warn);
    }

    @Provides
    @Singleton
    Variants variants(Plugins plugins) {
        Variants variants = Variants.load(plugins);
        variants.notices().forEach(console::warn);
        return variants;
    }

    @Provides
    @Singleton
    TableStore tables(DataFolder data) {
        return new TableStore(data.tables(), console::warn);
    }

    @Provides
    @Singleton
    Players players(Plugins plugins, TableStore tables, Variants variants) {
        return Players.load(plugins).withService(TableStore.class, tables).withService(Variants.class, variants);
    }
}
