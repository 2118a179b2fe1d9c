package org.crownhead.cli.serve;

import com.google.inject.Injector;
import jakarta.inject.Inject;
import java.util.concurrent.Callable;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.DataFolder;
import org.crownhead.web.ListenAddress;
import org.crownhead.web.WebModule;
import org.crownhead.web.WebServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code serve}: the web board, until the process is stopped. */
@Command(
        name = "serve",
        description = "Play, analyse and watch matches in a browser.",
        footer = {"", "Example: crownhead serve --port 8064"})
final class ServeCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;

    private final Injector injector;
    private final Console console;
    private final DataFolder data;

    @Option(names = "--port", paramLabel = "N", description = "The port; 8064 by default, and any free one for 0.")
    private int port = 8064;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen; by default 127.0.0.1, which only this machine can reach.")
    private String host = "127.0.0.1";

    @Spec
    private CommandSpec spec;

    @Inject
    ServeCommand(Injector injector, Console console, DataFolder data) {
        this.injector = injector;
        this.console = console;
        this.data = data;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > MAX_PORT) {
            throw new ParameterException(spec.commandLine(), "--port must be from 0 to " + MAX_PORT + ", not " + port);
        }
        ListenAddress listenAddress = ListenAddress.of(host, port);
        // A child injector, so that no other command pays for loading the routes.
        Injector web = injector.createChildInjector(new WebModule(listenAddress, data.library(), console::warn));
        try (WebServer server = web.getInstance(WebServer.class)) {
            server.start();
            listenAddress.warning().ifPresent(console::warn);
            console.out().println(server.address());
            console.err().println("Open that address in a browser. Ctrl-C stops the server.");
            server.awaitStop();
        }
        return ExitCode.OK;
    }
}
