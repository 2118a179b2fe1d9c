package org.crownhead.cli.train;

import java.time.Duration;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Reads the option {@code --minutes}. */
final class Minutes {
    private static final int MAX = 1_000_000;

    private Minutes() {}

    static Duration toDuration(double minutes, CommandSpec command) {
        if (minutes > 0 && minutes <= MAX) {
            return Duration.ofMillis((long) Math.ceil(minutes * 60_000));
        }
        throw new ParameterException(command.commandLine(), "--minutes must be above 0 and at most " + MAX);
    }
}
