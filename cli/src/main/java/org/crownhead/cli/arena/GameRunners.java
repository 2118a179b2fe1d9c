package org.crownhead.cli.arena;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.options.CommonOptions;
import org.crownhead.cluster.ClusterFolder;
import org.crownhead.cluster.ClusterRunner;
import org.crownhead.cluster.Notices;
import org.crownhead.player.Players;

/** Opens the runner that a command's {@code --cluster} and {@code --concurrency} ask for. */
public final class GameRunners {
    private final Provider<Variants> variants;
    private final Provider<Players> players;
    private final CommonOptions common;

    @Inject
    GameRunners(Provider<Variants> variants, Provider<Players> players, CommonOptions common) {
        this.variants = variants;
        this.players = players;
        this.common = common;
    }

    /** Returns the receivers of a cluster's messages, which pass on Ignite's own only with {@code --debug}. */
    public Notices notices(Consumer<String> notes, Consumer<String> warnings) {
        return new Notices(notes, warnings, common.debug() ? warnings : line -> {});
    }

    /** With a cluster, blocks until it has a worker. */
    public GameRunner open(Optional<Path> cluster, int concurrency, Notices notices) throws InterruptedException {
        if (cluster.isEmpty()) {
            return new LocalRunner(variants.get(), players.get(), concurrency);
        }
        return ClusterRunner.join(
                ClusterFolder.open(cluster.get(), notices.warnings()), variants.get(), concurrency, notices);
    }
}
