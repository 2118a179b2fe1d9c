package org.crownhead.cli;

import java.util.concurrent.Callable;
import org.crownhead.cli.options.CommonOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code crownhead} with no command. */
@Command(
        name = "crownhead",
        description = "Plays, analyses and matches chess, draughts and any board game that a plugin brings.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = RootCommand.Version.class,
        footer = {"", "Example: crownhead play russian", "Each command explains itself: crownhead play --help"})
final class RootCommand implements Callable<Integer> {
    @Mixin
    @SuppressWarnings("UnusedVariable") // picocli reads it.
    private CommonOptions common;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    @SuppressWarnings("UnusedVariable") // picocli reads it.
    private boolean version;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getOut());
        return ExitCode.OK;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Crownhead " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
