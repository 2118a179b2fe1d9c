package org.crownhead.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.inject.Guice;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.catalog.Variants;
import org.crownhead.fixtures.Outside;
import org.crownhead.player.Players;
import org.crownhead.tablebase.store.TableStore;

/** A test's own server on loopback, with the example plugins, a manual clock and any overridden bindings. */
public final class TestServer implements AutoCloseable {
    public static final Variants VARIANTS =
            Variants.load(Outside.checkout("framework/examples/target/crownhead-examples.jar"));

    private static final Players PLAYERS = Players.load();
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final AtomicLong nanos = new AtomicLong();
    private final Path library;
    private final IntFunction<WebServer> servers;
    private final URI address;
    private WebServer server;

    public record Response(int status, HttpHeaders headers, String body) {
        /** Returns each value of a successful answer. */
        public List<JsonNode> lines() {
            assertThat(status).as(body).isEqualTo(200);
            return body.lines()
                    .filter(line -> !line.isBlank())
                    .map(TestServer::parse)
                    .toList();
        }

        /** Returns the last value of a successful answer. */
        public JsonNode json() {
            List<JsonNode> lines = lines();
            return lines.get(lines.size() - 1);
        }

        /** Returns the message of an error response, after checking its status. */
        public String error(int expected) {
            assertThat(status).as(body).isEqualTo(expected);
            return parse(body).get("error").asText();
        }
    }

    public TestServer(Module... overrides) {
        this(Outside.checkout("framework/web").resolve("target/library/" + UUID.randomUUID()), overrides);
    }

    /** Starts a server on a library that an earlier or a running one may have filled. */
    public TestServer(Path library, Module... overrides) {
        TableStore tables = new TableStore(
                Outside.checkout("framework/web").resolve("target/tables/" + UUID.randomUUID()), warnings::add);
        Module dependencies = binder -> {
            binder.bind(Variants.class).toInstance(VARIANTS);
            binder.bind(TableStore.class).toInstance(tables);
            binder.bind(Players.class).toInstance(PLAYERS.withService(TableStore.class, tables));
            binder.bind(TimeSource.class).toInstance(nanos::get);
        };
        this.library = library;
        servers = port -> Guice.createInjector(Modules.override(
                                dependencies,
                                new WebModule(ListenAddress.of("127.0.0.1", port), library, warnings::add))
                        .with(overrides))
                .getInstance(WebServer.class);
        server = servers.apply(0);
        server.start();
        address = URI.create(server.address());
    }

    /** Stops the server, does something, and starts one at the same address that knows only what the library holds. */
    public void whileStopped(Runnable steps) {
        server.close();
        try {
            steps.run();
        } finally {
            server = servers.apply(address.getPort());
            server.start();
        }
    }

    public Path library() {
        return library;
    }

    static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads JSON in which, for legibility, single quotes stand for double ones. */
    public static JsonNode json(String text) {
        return parse(text.replace('\'', '"'));
    }

    public URI uri(String path) {
        return address.resolve(path);
    }

    public void advanceTime(Duration time) {
        nanos.addAndGet(time.toNanos());
    }

    public Response get(String path) {
        return send(HttpRequest.newBuilder(uri(path)));
    }

    /** Posts JSON in which single quotes stand for double ones. */
    public Response post(String path, String json) {
        return upload(path, json.replace('\'', '"').getBytes(UTF_8));
    }

    public Response upload(String path, byte[] body) {
        return send(HttpRequest.newBuilder(uri(path)).POST(HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    /** Begins a game, and returns its path. */
    public String startGame(String json) {
        return "/api/games/" + post("/api/games", json).json().get("id").asText();
    }

    /** Sends a request with exactly these headers, and returns its socket for the caller to read or close. */
    Socket openRequest(String request, String json, String... headers) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), uri("/").getPort());
        String text = request + " HTTP/1.1\r\n" + String.join("\r\n", headers)
                + "\r\nConnection: close\r\nContent-Length: " + json.length() + "\r\n\r\n" + json.replace('\'', '"');
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    @Override
    public void close() {
        server.close();
        assertThat(warnings).as("the server's own failures").isEmpty();
    }

    private static Response send(HttpRequest.Builder request) {
        HttpResponse<String> response = CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8))
                .join();
        return new Response(response.statusCode(), response.headers(), response.body());
    }
}
