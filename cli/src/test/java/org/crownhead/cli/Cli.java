package org.crownhead.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.crownhead.cli.console.Console;
import org.crownhead.fixtures.Outside;

/** Runs command lines inside the test's process, with a folder, an input and an environment of their own. */
public record Cli(Path folder, String input, Map<String, String> environment) {
    /** What a command line did. */
    public record Run(int exit, String out, String err) {
        /** Returns standard output, having checked that the command succeeded. */
        public String success() {
            assertThat(exit).as("the exit code, after: %s", err).isZero();
            return out;
        }

        /** Returns the JSON that a successful command printed. */
        public JsonNode json() {
            try {
                return new ObjectMapper().readTree(success());
            } catch (JsonProcessingException e) {
                throw new AssertionError("not JSON: " + out, e);
            }
        }
    }

    public static Cli in(Path folder) {
        return new Cli(folder, "", Map.of());
    }

    /** Runs a command that reads and writes no file of its folder. */
    public static Run crownhead(String... args) {
        return in(Path.of("")).run(args);
    }

    /** Returns the jar of the example plugins, which the build makes before it comes to this module. */
    public static String examplesJar() {
        return Outside.checkout("framework/examples/target/crownhead-examples.jar")
                .toString();
    }

    /** Returns the command that starts Crownhead in a process of its own, for tests of signals and pipes. */
    public static List<String> processCommand(String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        return command;
    }

    public Cli typing(String text) {
        return new Cli(folder, text, environment);
    }

    public Cli with(String variable, String value) {
        return new Cli(folder, input, Map.of(variable, value));
    }

    public Run run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                environment,
                folder,
                false);
        return new Run(Main.run(console, args), out.toString(), err.toString());
    }
}
