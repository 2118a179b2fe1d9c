package org.crownhead.cli.arena;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.command.GracefulShutdown;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.options.CommonOptions;
import org.crownhead.cli.options.Positive;
import org.crownhead.cluster.ClusterFolder;
import org.crownhead.cluster.Notices;
import org.crownhead.cluster.Worker;
import org.crownhead.player.Players;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code worker}: creates a cluster folder, or runs a worker of that cluster. */
@Command(
        name = "worker",
        description = "Set up a cluster, or play its games on this machine.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Example: crownhead worker --init farm --hosts 127.0.0.1:47500,127.0.0.1:47501",
            "         crownhead worker --cluster farm"
        })
final class WorkerCommand implements Callable<Integer> {
    private static final int MAX_NAME_LENGTH = 100;

    private final Provider<Variants> variants;
    private final Provider<Players> players;
    private final Console console;
    private final CommonOptions common;

    @Option(names = "--init", paramLabel = "DIR", description = "Write a new cluster's settings and keys here.")
    private @Nullable Path init;

    @Option(
            names = "--hosts",
            paramLabel = "HOST:PORT",
            split = ",",
            description = "With --init: where the workers listen. Each also uses PORT + 100.")
    private @Nullable List<String> hosts;

    @Option(names = "--cluster", paramLabel = "DIR", description = "Join the cluster of this folder, until Ctrl-C.")
    private @Nullable Path cluster;

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            converter = Positive.Threads.class,
            description = "Play N games at once; by default one fewer than this machine's cores.")
    private int concurrency = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            description = "Listen here; by default at the first of the hosts that is free on this machine.")
    private @Nullable String listen;

    @Option(names = "--name", paramLabel = "NAME", description = "The name that games record; by default the address.")
    private @Nullable String name;

    @Spec
    private CommandSpec spec;

    @Inject
    WorkerCommand(Provider<Variants> variants, Provider<Players> players, Console console, CommonOptions common) {
        this.variants = variants;
        this.players = players;
        this.console = console;
        this.common = common;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (init != null && hosts != null) {
            rejectConflicts("--init", "--cluster", "--concurrency", "--listen", "--name");
            ClusterFolder.create(init, hosts);
            console.out().println("Wrote the settings and keys to " + init + ". Keep the keys secret.");
            console.out().println("Copy the folder to each machine, and there run: crownhead worker --cluster " + init);
        } else if (cluster != null) {
            rejectConflicts("--cluster", "--init", "--hosts");
            runWorker(cluster);
        } else {
            throw usageError("give --cluster DIR, or --init DIR with --hosts HOST:PORT,...");
        }
        return ExitCode.OK;
    }

    private void runWorker(Path folder) throws InterruptedException {
        if (name != null && (name.isBlank() || name.length() > MAX_NAME_LENGTH || !name.equals(Printable.line(name)))) {
            throw usageError("--name must be one line of 1 to " + MAX_NAME_LENGTH + " characters");
        }
        Worker worker = new Worker(
                ClusterFolder.open(folder, console::warn),
                new Worker.Offer(variants.get(), players.get(), concurrency, listen, name),
                new Notices(console.err()::println, console::warn, common.debug() ? console::warn : line -> {}));
        GracefulShutdown shutdown = GracefulShutdown.install(worker::stop, Duration.ofSeconds(10));
        try {
            worker.run(() -> console.out().println("ready"));
        } finally {
            shutdown.finish();
        }
    }

    private void rejectConflicts(String given, String... others) {
        for (String other : others) {
            if (spec.commandLine().getParseResult().hasMatchedOption(other)) {
                throw usageError(other + " cannot go with " + given);
            }
        }
    }

    private ParameterException usageError(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
