package org.crownhead.cli.arena;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.Objects;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.options.CommonOptions;
import org.crownhead.cli.options.Positive;
import org.crownhead.cluster.ClusterFolder;
import org.crownhead.cluster.ClusterRunner;
import org.crownhead.cluster.Notices;
import org.crownhead.player.Players;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a match's games are played, and how many at once. */
final class RunnerOptions {
    private final Provider<Variants> variants;
    private final Provider<Players> players;
    private final CommonOptions common;

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            converter = Positive.Threads.class,
            description = "Play N games at once; by default 1, or as many as a cluster can.")
    private @Nullable Integer concurrency;

    @Option(names = "--cluster", paramLabel = "DIR", description = "Have the games played by this cluster's workers.")
    private @Nullable Path cluster;

    @Inject
    RunnerOptions(Provider<Variants> variants, Provider<Players> players, CommonOptions common) {
        this.variants = variants;
        this.players = players;
        this.common = common;
    }

    /** Returns what a later command must say to use the same machines. */
    String again() {
        return cluster == null ? "" : " --cluster " + cluster;
    }

    /** Returns the runner, once a cluster has a worker. */
    GameRunner open(ProgressDisplay display) throws InterruptedException {
        if (cluster == null) {
            return new LocalRunner(variants.get(), players.get(), Objects.requireNonNullElse(concurrency, 1));
        }
        return ClusterRunner.join(
                ClusterFolder.open(cluster, display::warned),
                variants.get(),
                Objects.requireNonNullElse(concurrency, Integer.MAX_VALUE),
                new Notices(display::noted, display::warned, common.debug() ? display::warned : line -> {}));
    }
}
