package org.crownhead.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.Cli;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.NetworkShape;
import org.crownhead.engine.eval.PairFeatureIndex;
import org.crownhead.engine.eval.Weights;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.fixtures.Outside;
import org.crownhead.fixtures.ScriptedEngine;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Matches on one cluster of separate JVMs. The test that kills its workers comes last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterTest {
    private static final String FAILING = "failing";
    private static final String HOUSE = "--plugins house.json";
    private static final String MATCH = HOUSE + " --variants chess,house --player alphabeta --player alphabeta:depth=2"
            + " --nodes 1500 --games 16 --seed 7 --out ";

    @TempDir
    static Path folder;

    private static LoopbackCluster cluster;
    private static CommandProcess oak;
    private static CommandProcess elm;
    private static CommandProcess earlyMatch;
    private static ScriptedEngine engine;
    private static List<String> localGames;

    @BeforeAll
    static void startAMatchAndThenTwoWorkersAtOnce() throws IOException, InterruptedException {
        cluster = new LoopbackCluster(folder, 2, 0);
        cluster.writeHouseRules("house.json", "russian");
        engine = ScriptedEngine.uci(folder, "");
        Path settings = folder.resolve("farm/cluster.json");
        Files.writeString(
                settings, Files.readString(settings).replace("{ }", "{\"thinker\": \"" + engine.as("uci") + "\"}"));
        PairFeatureIndex index =
                new PairFeatureIndex(new Features(Variants.load().get("russian")));
        Path weights = folder.resolve("zero.weights");
        new WeightsFile("russian", new Weights(index, new NetworkShape(16, 1)), 0).write(weights);
        Files.copy(weights, folder.resolve("farm/weights/renamed"));
        earlyMatch = cluster.match(
                "--variants russian --player alphabeta:depth=3,eval=brazilian --player alphabeta:depth=1,eval=zero.weights --sprt 0,150 --seed 1");
        earlyMatch.awaitOutput("no worker answers");
        oak = cluster.worker(HOUSE + " --name oak");
        elm = cluster.worker(HOUSE + " --name elm");
        run("match " + MATCH + "alone").success();
        localGames = cluster.games("alone");
        oak.await("ready", () -> !oak.out().isEmpty());
        elm.await("ready", () -> !elm.out().isEmpty());
        earlyMatch.awaitExit(0);
    }

    /** A match that a failed test left running would hold the workers from the next. */
    @AfterEach
    void stopMatches() {
        cluster.killMatches();
    }

    @AfterAll
    static void stopAll() {
        cluster.close();
    }

    @Test
    void swissOfQuickGamesGivesThoseOfOneMachineAndRecordsItsWorkers() throws IOException, InterruptedException {
        String swiss = HOUSE + " --variants chess,house --format swiss --player alphabeta:depth=1 --player random"
                + " --player random:tc=600+1 --games 12 --max-moves 6 --seed 7 --json --out ";
        CommandProcess match = cluster.match(swiss + "seeded");
        JsonNode alone = run("match " + swiss + "local").json();
        match.awaitExit(0);

        assertThat(cluster.games("seeded")).hasSize(48).containsExactlyInAnyOrderElementsOf(cluster.games("local"));
        assertThat(cluster.text("seeded").lines().filter(line -> line.startsWith("[Worker ")))
                .hasSize(48)
                .containsOnly("[Worker \"oak\"]", "[Worker \"elm\"]");
        assertThat(new Cli.Run(0, match.out(), "").json().get("rounds"))
                .hasSize(2)
                .isEqualTo(alone.get("rounds"));
        assertThat(match.err()).doesNotContainIgnoringCase("warning").doesNotContainIgnoringCase("ignite");
        assertThat(oak.out()).isEqualToIgnoringNewLines("ready");
    }

    @Test
    void trainingLearnsFromTheWorkersGames() throws IOException, InterruptedException {
        CommandProcess training =
                cluster.client("train", HOUSE + " house --minutes 0.001 --nodes 20 --games 0 --out house.weights");

        training.awaitExit(0);

        assertThat(WeightsFile.read(folder.resolve("house.weights")).positions())
                .isPositive();
        assertThat(training.err()).doesNotContain("warning");
    }

    @Test
    void matchThatComesBeforeAnyWorkerWaitsAndSaysSo() {
        assertThat(earlyMatch.err()).contains("no worker answers at " + LoopbackCluster.HOST);
        assertThat(earlyMatch.process().exitValue()).as(earlyMatch.err()).isZero();
        assertThat(earlyMatch.tempFolder()).isEmptyDirectory();
    }

    @Test
    void sprtDecidesWithWeightsThatTheWorkersFindByContent() {
        assertThat(earlyMatch.out()).as(earlyMatch.err()).contains("H1 accepted");
    }

    @Test
    void engineThatTheWorkersNameRunsUntilTheMatchStops() throws IOException, InterruptedException {
        CommandProcess match =
                cluster.match("--variants chess --player uci:cmd=thinker --player random --movetime 600000");
        match.await("the engine think", () -> engine.received().stream().anyMatch(line -> line.startsWith("go")));

        assertThat(listeningAddresses(match)).isEmpty();
        assertThat(Stream.of(oak, elm).flatMap(worker -> listeningAddresses(worker).stream()))
                .containsExactlyInAnyOrderElementsOf(cluster.ports().stream()
                        .flatMap(port -> Stream.of(port, port + LoopbackCluster.GAME_PORT_OFFSET))
                        .map(port -> LoopbackCluster.HOST + ":" + port)
                        .toList());
        match.terminate();

        engine.assertGone();
    }

    @Test
    void commandFromTheNetworkIsNeverRun() throws IOException, InterruptedException {
        ScriptedEngine unnamed = ScriptedEngine.uci(folder, "");

        CommandProcess match = cluster.match("--variants chess --player random --player " + unnamed.as("uci"));
        match.awaitExit(1);

        assertThat(match.err()).contains("worker oak is refused", "worker elm is refused", "does not name");
        assertThat(unnamed.processes()).isZero();
    }

    @Test
    void nodeWithOtherKeysCannotJoin() throws IOException, GeneralSecurityException {
        cluster.init("strangers");
        int spare = cluster.ports().get(1) + 50;

        for (String line : List.of(
                "worker --cluster strangers --listen " + LoopbackCluster.HOST + ":" + spare,
                "match --cluster strangers --variants chess --player random --player random")) {
            Cli.Run run = run(line);
            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("cannot join the cluster: the keys at " + LoopbackCluster.HOST);
        }
        // Above, it was the stranger that broke off. The workers must also turn away one that trusts them.
        int port = cluster.ports().get(0);
        assertThat(firstByte("farm", port + LoopbackCluster.GAME_PORT_OFFSET)).isNotNegative();
        assertThatThrownBy(() -> firstByte("strangers", port))
                .isInstanceOfAny(SSLException.class, SocketException.class);
        try {
            assertThat(firstByte("strangers", port + LoopbackCluster.GAME_PORT_OFFSET))
                    .isNegative();
        } catch (SSLException | SocketException e) {
            // The worker may close the connection tidily or not, but must say nothing.
        }
    }

    /** One match meets every failure in turn, since each further match would cost a JVM and all its games. */
    @Test
    @Order(Integer.MAX_VALUE)
    void noGameIsLostOrDoubledWhenTheMatchAndItsWorkersAreKilledOrStopped() throws IOException, InterruptedException {
        cluster.writeHouseRules("other.json", "brazilian");
        List<String> expectedFiles = new ArrayList<>(List.of(folder.toFile().list()));
        expectedFiles.add(FAILING);
        CommandProcess match = killAndResumeMatch();
        killOneOfTwoWorkers(match);
        stopTheLastWorker(match);
        rejectAWorkerWithOtherRules(match);
        cluster.worker(HOUSE + " --name ash");
        match.awaitExit(0);

        assertThat(cluster.games(FAILING)).containsExactlyInAnyOrderElementsOf(localGames);
        assertThat(cluster.text(FAILING)).contains("\"ash\"").doesNotContain("\"yew\"");
        assertThat(folder.toFile().list()).containsOnly(expectedFiles.toArray(String[]::new));
    }

    private static CommandProcess killAndResumeMatch() throws IOException, InterruptedException {
        CommandProcess killed = cluster.match(MATCH + FAILING);
        killed.await("some games", () -> cluster.games(FAILING).size() > 2);
        killed.kill();
        CommandProcess match = cluster.match(HOUSE + " --resume " + FAILING);
        match.awaitOutput("Resuming after");
        assertThat(match.err()).doesNotContain("after 32");
        return match;
    }

    private static void killOneOfTwoWorkers(CommandProcess match) throws InterruptedException {
        awaitNextGameBy("elm", match);
        elm.kill();
        match.awaitOutput("worker elm has left");
        awaitNextGameBy("oak", match);
    }

    private static void stopTheLastWorker(CommandProcess match) throws InterruptedException {
        oak.terminate();
        assertThat(oak.tempFolder()).isEmptyDirectory();
        match.awaitOutput("no worker is left; waiting");
    }

    private static void rejectAWorkerWithOtherRules(CommandProcess match) throws IOException, InterruptedException {
        CommandProcess yew = cluster.worker("--plugins other.json --name yew");
        match.awaitOutput("worker yew is refused: its rules of house differ");
        assertThat(yew.err()).contains("its rules of house differ");
    }

    private static void awaitNextGameBy(String worker, CommandProcess match) throws InterruptedException {
        LongSupplier games = () -> cluster.text(FAILING)
                .lines()
                .filter(("[Worker \"" + worker + "\"]")::equals)
                .count();
        long before = games.getAsLong();
        match.await("a game by " + worker, () -> games.getAsLong() > before);
    }

    private static Cli.Run run(String line) {
        return Cli.in(folder).run(line.split(" ", -1));
    }

    /** Returns the TCP and UDP addresses at which a process listens. */
    private static List<String> listeningAddresses(CommandProcess process) {
        try {
            Path table = folder.resolve("sockets.txt");
            new ProcessBuilder(Outside.program("ss").toString(), "-Hlnptu")
                    .redirectOutput(table.toFile())
                    .start()
                    .onExit()
                    .join();
            return Files.readAllLines(table).stream()
                    .filter(line -> line.contains("pid=" + process.process().pid() + ","))
                    .map(line -> line.split("\\s+", -1)[4].replaceAll("\\[::ffff:|]", ""))
                    .toList();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    /** Connects as one that trusts the farm and shows the keys of a folder, and returns what the worker says first. */
    private static int firstByte(String presented, int port) throws IOException, GeneralSecurityException {
        char[] password = "crownhead".toCharArray();
        KeyManagerFactory keyManagers = KeyManagerFactory.getInstance("SunX509");
        keyManagers.init(keys(presented, password), password);
        TrustManagerFactory trustManagers = TrustManagerFactory.getInstance("PKIX");
        trustManagers.init(keys("farm", password));
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keyManagers.getKeyManagers(), trustManagers.getTrustManagers(), null);
        try (Socket socket = context.getSocketFactory().createSocket(LoopbackCluster.HOST, port)) {
            socket.setSoTimeout(120_000);
            return socket.getInputStream().read();
        }
    }

    private static KeyStore keys(String name, char[] password) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        try (InputStream in = Files.newInputStream(folder.resolve(name).resolve("keys.p12"))) {
            store.load(in, password);
        }
        return store;
    }
}
