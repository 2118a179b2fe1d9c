package org.crownhead.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.crownhead.cli.Cli;

/** A command in a JVM of its own, opened to Ignite as the jar's manifest opens it. Closing kills it. */
record Launched(Process process, Path outFile, Path errFile) implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    /** Starts a command in a folder, whose {@code tmp} is its temporary folder, with any further options for Java. */
    static Launched in(Path folder, String line, String... options) throws IOException {
        List<String> command = new ArrayList<>(Cli.processCommand(line.split(" ", -1)));
        for (String opened : System.getProperty("ignite.opens").split(" ", -1)) {
            command.add(1, "--add-opens=" + opened + "=ALL-UNNAMED");
        }
        command.add(1, "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")));
        command.add(1, "-Dsun.misc.unsafe.memory.access=allow");
        command.addAll(1, List.of(options));
        Path out = Files.createTempFile(folder, "out", ".log");
        Path err = Files.createTempFile(folder, "err", ".log");
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        return new Launched(
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
    }

    static String read(Path file) {
        try {
            return Files.exists(file) ? Files.readString(file) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String out() {
        return read(outFile);
    }

    String err() {
        return read(errFile);
    }

    /** Waits for something that must happen while this process runs. */
    void await(String what, BooleanSupplier condition) throws InterruptedException {
        for (long start = System.nanoTime(); !condition.getAsBoolean(); Thread.sleep(20)) {
            if ((!process.isAlive() || System.nanoTime() - start > PATIENCE.toNanos()) && !condition.getAsBoolean()) {
                throw new AssertionError("never saw " + what + ", after: " + err());
            }
        }
    }

    void awaitSaying(String words) throws InterruptedException {
        await(words, () -> (out() + err()).contains(words));
    }

    void awaitExit(int code) throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("ended, after: %s", err())
                .isTrue();
        assertThat(process.exitValue()).as("the exit code, after: %s", err()).isEqualTo(code);
    }

    /** Asks the process to end, which runs what Ctrl-C runs, and waits until it has. */
    void terminate() throws InterruptedException {
        process.destroy();
        awaitExit(128 + 15);
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
