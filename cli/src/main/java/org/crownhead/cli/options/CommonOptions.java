package org.crownhead.cli.options;

import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options of every command, which may stand before its name or after. */
@Singleton
public final class CommonOptions {
    private final Set<Path> plugins = new LinkedHashSet<>();

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show the stack trace of an error.")
    private boolean debug;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // picocli reads it.
    private boolean help;

    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            scope = ScopeType.INHERIT,
            description = "Load a jar or a rule file; repeatable.")
    void addPlugins(List<Path> paths) {
        plugins.addAll(paths);
    }

    public List<Path> plugins() {
        return List.copyOf(plugins);
    }

    public boolean debug() {
        return debug;
    }
}
