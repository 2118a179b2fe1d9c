package org.crownhead.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.crownhead.cli.Cli;
import org.crownhead.fixtures.Outside;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Matches that involve other processes: engines good and bad, and a match that is itself stopped from outside. */
@Timeout(180)
class OutsideEnginesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"stockfish, chess", "stockfish, chess960", "fairy-stockfish, threecheck"})
    void realEnginesBeatChanceByTheRules(String program, String variant) {
        String engine = "uci:name=engine,depth=4,cmd=" + Outside.program(program);
        JsonNode json = match(variant, engine, "--games=2").json();
        assertThat(json.at("/pairings/0/wins").asInt()).isEqualTo(2);
        assertThat(json.get("endings").fieldNames()).toIterable().doesNotContain("crash", "illegal-move", "no-answer");
        assertThat(Cli.in(folder).run("replay", "run/" + variant + ".pgn").success())
                .contains("2 games");
    }

    @Test
    void anEngineThatLacksAVariantIsCaughtBeforeTheFirstGame() throws IOException {
        Cli.Run run = match("chess,russian", engine("echo bestmove a1a1"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains("bad cannot play russian");
        assertThat(folder.resolve("run")).doesNotExist();
        assertNoEngineLeft();
    }

    @ParameterizedTest
    @CsvSource({
        "echo bestmove a1a1, --depth=1, illegal-move",
        "exit 3, --depth=1, crash",
        "yes, --depth=1, output-flood",
        "true, --movetime=10, no-answer",
        "true, --tc=1, time-forfeit"
    })
    void aBadEngineLosesEachGameForThatReason(String onGo, String limit, String reason) throws IOException {
        Cli.Run run =
                match("chess", engine(onGo) + (reason.equals("no-answer") ? ",grace=100" : ""), "--games=2", limit);
        assertThat(run.json().at("/pairings/0/losses").asInt()).isEqualTo(2);
        assertThat(run.json().get("endings").path(reason).asInt()).as(run.err()).isEqualTo(2);
        assertThat(run.err()).contains("game 2 (chess), " + reason + ": bad");
        assertThat(Cli.in(folder).run("replay", "run/chess.pgn").success()).contains("2 games");
        assertThat(Files.readAllLines(folder.resolve("pids"))).hasSize(2);
        assertNoEngineLeft();
    }

    @Test
    void ctrlCEndsALongThinkKeepsFinishedGamesAndLeavesNoEngine() throws Exception {
        Path thinking = folder.resolve("thinking");
        String engine =
                engine("if [ -e seen ]; then touch thinking; sleep 600; else touch seen; echo bestmove a1a1; fi");
        Process match = start(List.of(), "--variants=chess", "--player=" + engine, "--player=random");
        try {
            await(match, () -> Files.exists(thinking));
            Cli.Run second = Cli.in(folder).run("match", "--resume", "run");
            assertThat(second.err()).contains("in use");
            // The signal that ends a JVM as Ctrl-C does, but that a test's parent cannot have masked.
            match.toHandle().destroy();
            match.waitFor();
        } finally {
            match.destroyForcibly();
        }
        assertThat(folder.resolve("log")).content().contains("Stopped after 1 of 10 games", "--resume");
        assertThat(folder.resolve("run/report.html")).exists();
        assertThat(Cli.in(folder).run("replay", "run/chess.pgn").success()).contains("1 game,");
        assertNoEngineLeft();
    }

    @Test
    void afterAKillEachGameIsPlayedExactlyOnce() throws Exception {
        Path journal = folder.resolve("run/journal.txt");
        Process match = startRandom(List.of());
        try {
            await(match, () -> Files.exists(journal) && Files.size(journal) > 200);
        } finally {
            match.destroyForcibly().waitFor();
        }
        assertResumesToTheWholeMatch();
    }

    @Test
    void afterAFullDiskEachGameIsPlayedExactlyOnce() throws Exception {
        Process match =
                startRandom(List.of(Outside.program("sh").toString(), "-c", "ulimit -f 80 && exec \"$@\"", "sh"));
        assertThat(match.waitFor()).isEqualTo(1);
        assertThat(folder.resolve("log")).content().contains("russian.pdn", "can be resumed");
        assertThat(Cli.in(folder).run("replay", "run/russian.pdn").success()).contains("no errors");
        assertResumesToTheWholeMatch();
    }

    private void assertResumesToTheWholeMatch() throws IOException {
        Cli cli = Cli.in(folder);
        JsonNode resumed = cli.run("match", "--resume=run", "--json").json();
        assertThat(resumed)
                .isEqualTo(cli.run(
                                "match",
                                "--variants=russian",
                                "--player=random",
                                "--player=random",
                                "--games=200",
                                "--seed=1",
                                "--json")
                        .json());
        assertThat(Files.readAllLines(folder.resolve("run/russian.pdn")))
                .filteredOn(line -> line.startsWith("[Round "))
                .hasSize(200)
                .doesNotHaveDuplicates();
    }

    private Process startRandom(List<String> prefix) throws IOException {
        return start(
                prefix, "--variants=russian", "--player=random", "--player=random", "--games=200", "--concurrency=2");
    }

    private Process start(List<String> prefix, String... options) throws IOException {
        List<String> command = new ArrayList<>(prefix);
        command.addAll(Cli.processCommand("match", "--seed=1", "--out=run"));
        command.addAll(List.of(options));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private static void await(Process process, Callable<Boolean> condition) throws Exception {
        while (process.isAlive() && !condition.call()) {
            Thread.sleep(10);
        }
    }

    private Cli.Run match(String variants, String player, String... options) {
        List<String> line = new ArrayList<>(List.of(
                "match",
                "--variants=" + variants,
                "--player=" + player,
                "--player=random",
                "--seed=1",
                "--out=run",
                "--json"));
        line.addAll(List.of(options));
        return Cli.in(folder).run(line.toArray(String[]::new));
    }

    /** Writes an engine that notes its process id and does something on {@code go}, and returns it as a player. */
    private String engine(String onGo) throws IOException {
        Files.writeString(folder.resolve("engine.sh"), """
                echo $$ >> pids
                while read -r line; do
                    case $line in
                        uci) echo uciok ;;
                        isready) echo readyok ;;
                        go*) %s ;;
                        quit) exit ;;
                    esac
                done
                """.formatted(onGo));
        return "uci:name=bad,cmd=" + Outside.program("sh") + ",args=engine.sh,dir=" + folder;
    }

    private void assertNoEngineLeft() throws IOException {
        // A process that is dead but not yet reaped has no command.
        assertThat(Files.readAllLines(folder.resolve("pids")))
                .isNotEmpty()
                .noneMatch(pid -> ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(process -> process.info().command())
                        .isPresent());
    }
}
