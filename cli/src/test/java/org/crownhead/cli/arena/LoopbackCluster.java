package org.crownhead.cli.arena;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.crownhead.cli.Cli;

/** A test's cluster on loopback, in the folder {@code cluster}. Closing kills every process that it has started. */
final class LoopbackCluster implements AutoCloseable {
    static final String HOST = "127.0.0.1";
    static final int GAME_PORT_OFFSET = 100;

    /** Below the ports that the system gives to outgoing connections, one of which might take ours. */
    private static final int FIRST_PORT =
            20_000 + (int) (ProcessHandle.current().pid() % 50) * 200;

    private static final Pattern NONDETERMINISTIC = Pattern.compile("\\[(Worker|Date) [^]]*]|\\d+\\.\\d{3}s");

    private final Path folder;
    private final List<Integer> ports = new ArrayList<>();
    private final List<CommandProcess> processes = new ArrayList<>();
    private final List<CommandProcess> matches = new ArrayList<>();

    /** Test classes run in parallel, so each takes its ports from a different offset, below 50. */
    LoopbackCluster(Path folder, int workers, int portOffset) {
        this.folder = folder;
        for (int port = FIRST_PORT + portOffset; ports.size() < workers; port++) {
            if (isFree(port) && isFree(port + GAME_PORT_OFFSET)) {
                ports.add(port);
            }
        }
        init("farm");
    }

    List<Integer> ports() {
        return ports;
    }

    /** Writes a cluster's folder with these hosts and new keys. */
    void init(String name) {
        String hosts = ports.stream().map(port -> HOST + ":" + port).collect(Collectors.joining(","));
        Cli.in(folder).run("worker", "--init", name, "--hosts", hosts).success();
    }

    CommandProcess worker(String options) throws IOException {
        return launch("worker --cluster farm --concurrency 1 " + options);
    }

    CommandProcess match(String options) throws IOException {
        return client("match", options);
    }

    /** Starts a command that has the workers play, and which {@link #killMatches} ends. */
    CommandProcess client(String command, String options) throws IOException {
        CommandProcess client = launch(command + " --cluster farm " + options);
        matches.add(client);
        return client;
    }

    void killMatches() {
        matches.forEach(CommandProcess::kill);
    }

    /** Returns the text of a match's games so far. */
    String text(String match) {
        return CommandProcess.read(folder.resolve(match).resolve("chess.pgn"))
                + CommandProcess.read(folder.resolve(match).resolve("house.pdn"));
    }

    /** Returns a match's games with their moves and scores, but not who played them, when, or how fast. */
    List<String> games(String match) {
        String text = NONDETERMINISTIC.matcher(text(match)).replaceAll("");
        return Pattern.compile("(?=\\[Event )")
                .splitAsStream(text)
                .map(game -> game.replaceAll("\\s+", ""))
                .toList();
    }

    /** Writes the rule file of a variant {@code house}, which plays as another does. */
    void writeHouseRules(String file, String parent) throws IOException {
        Files.writeString(folder.resolve(file), """
                {"version": 1, "id": "house", "extends": "%s", "name": "House", "summary": "Our game"}
                """.formatted(parent));
    }

    @Override
    public void close() {
        processes.forEach(CommandProcess::kill);
    }

    private CommandProcess launch(String line) throws IOException {
        CommandProcess process = CommandProcess.in(folder, line);
        processes.add(process);
        return process;
    }

    private static boolean isFree(int port) {
        try {
            new ServerSocket(port, 1, InetAddress.getAllByName(HOST)[0]).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
