package org.crownhead.cli.arena;

import com.google.inject.Provides;
import org.crownhead.arena.folder.MatchFolder;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.command.CommandModule;
import org.crownhead.cli.console.Console;

/** The commands and bindings for matches. */
public final class ArenaModule extends CommandModule {
    public ArenaModule() {
        super(MatchCommand.class, RatingsCommand.class, WorkerCommand.class);
    }

    @Provides
    MatchListener listener(ProgressDisplay display) {
        return display;
    }

    @Provides
    GameStore store(RunOptions options, Variants variants, MatchPlugins plugins, Console console) {
        return options.folder()
                .map(folder -> options.resumed().isPresent()
                        ? MatchFolder.resume(folder, variants, console::warn)
                        : MatchFolder.create(folder, variants))
                .<GameStore>map(folder -> folder.withPlugins(plugins.needed()))
                .orElse(GameStore.NONE);
    }

    /** With {@code --cluster}, blocks until the cluster has a worker. */
    @Provides
    GameRunner runner(RunOptions options, GameRunners runners, ProgressDisplay display) throws InterruptedException {
        return runners.open(
                options.cluster(),
                options.concurrencyOr(options.cluster().isEmpty() ? 1 : Integer.MAX_VALUE),
                runners.notices(display::note, display::warned));
    }
}
