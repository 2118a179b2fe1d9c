package org.crownhead.cli.author;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.crownhead.cli.Cli;
import org.crownhead.engine.eval.ShippedWeights;
import org.crownhead.fixtures.Outside;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a plugin's author does on the command line. The Maven build of a scaffold is tried by .ci/scaffold. */
class AuthorTest {
    private Path folder;
    private Cli cli;

    @BeforeEach
    void enterAFolderWithASpace(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("my games"));
        cli = Cli.in(folder);
    }

    @ParameterizedTest
    @CsvSource({"my-game, MyGameRules", "class, ClassRules", "Grid_, GridRules"})
    void scaffoldIsAGameThatPassesTheChecks(String name, String type) throws IOException {
        String source = name + "/src/main/java/games/" + type + ".java";
        assertThat(cli.run("new-variant", name).success()).contains(source);

        JsonNode report = cli.run("check", name, "--plugins", name, "--games", "2", "--seed", "5", "--json")
                .json();

        assertThat(report.get("passed").asBoolean()).isTrue();
        assertThat(report.get("games").asInt()).isEqualTo(2);
        assertThat(report.get("checks").findValuesAsText("status")).containsOnly("passed");
        assertThat(report.at("/speed/movesPerSecond").asLong()).isPositive();
        assertThat(folder.resolve(name + "/pom.xml"))
                .content()
                .contains("<finalName>" + name + "<")
                .doesNotContain("@");
        try (JarFile api =
                new JarFile(folder.resolve(name + "/lib/crownhead-api.jar").toFile())) {
            assertThat(api.getEntry("org/crownhead/grid/GridVariant.class")).isNotNull();
        }
    }

    @Test
    void draughtsScaffoldIsOneRuleFileThatPassesTheChecks() {
        cli.run("new-variant", "mine", "--draughts").success();

        assertThat(folder.resolve("mine").toFile().list()).containsExactly("mine.json");
        assertThat(cli.run("check", "mine", "--plugins", "mine", "--games", "2").success())
                .contains("mine passed all");
    }

    @Test
    void pluginKeepsAnIdThatWasBuiltInLater() throws IOException {
        Files.writeString(folder.resolve("grand.json"), "{\"id\": \"grand\", \"extends\": \"russian\"}");

        Cli.Run run = cli.run("variants", "grand", "--plugins", "grand.json", "--json");

        assertThat(run.json().findValuesAsText("family")).containsExactly("draughts");
        assertThat(run.err()).contains("also names a built-in game");
    }

    @ParameterizedTest
    @CsvSource({"koth, chess, 20", "capablanca, chess, 28", "russian, draughts, 7"})
    void ruleFileStartsFromAGameOfEitherFamily(String parent, String family, int moves) {
        cli.run("new-variant", "mine", "--from", parent).success();

        assertThat(folder.resolve("mine").toFile().list()).containsExactly("mine.json");
        assertThat(cli.run("variants", "mine", "--plugins", "mine", "--json")
                        .json()
                        .findValuesAsText("family"))
                .containsExactly(family);
        assertThat(cli.run("perft", "mine", "1", "--plugins", "mine").success()).contains(Integer.toString(moves));
    }

    @ParameterizedTest
    @CsvSource({
        "chess, is taken by",
        "Checkers, is taken by",
        "all, is no id",
        "../up, is no id",
        "_men, is no id",
        "mine, exists already"
    })
    void scaffoldIsRefusedAndNothingIsWritten(String name, String cause) throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("mine")).resolve("pom.xml"), "my work");

        Cli.Run run = cli.run("new-variant", name);

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains(cause);
        assertThat(folder.toFile().list()).containsExactly("mine");
        assertThat(folder.resolve("mine").toFile().list()).containsExactly("pom.xml");
        assertThat(folder.resolve("mine/pom.xml")).hasContent("my work");
    }

    @Test
    void failureIsTheManualsAndItsCommandShowsItAgain() throws IOException {
        String manual = Files.readString(Outside.checkout("docs/writing-a-variant.md"));
        Files.writeString(
                folder.resolve("Skirmish.java"),
                block(manual, "java file=Skirmish.java").replace("? QUIET", "? null"));

        Cli.Run run = cli.run("check", "skirmish", "--plugins", "Skirmish.java", "--games", "2");
        String moves = run.out().split("--moves '|' --plugins", -1)[1];
        Cli.Run again =
                cli.run("check", "skirmish", "--moves", moves, "--plugins", "Skirmish.java", "--games", "1", "--json");

        assertThat(run.out()).contains(block(manual, "text"));
        assertThat(run.exit()).isOne();
        assertThat(again.exit()).isOne();
        assertThat(new ObjectMapper().readTree(again.out()).findValuesAsText("problem"))
                .singleElement()
                .asString()
                .contains("for ever");
    }

    @Test
    void variantThatDoesNotCompileShowsWhyAndTheOthersWork() throws IOException {
        Files.writeString(folder.resolve("Hex.java"), "class Hex { int size = \"big\"; }");

        Cli.Run run = cli.run("check", "hex", "--plugins", ".");

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("Hex.java:1: error: incompatible types", "unknown variant \"hex\"");
        assertThat(cli.run("perft", "chess", "1", "--plugins", "Hex.java").success())
                .contains("20");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v.json | {"id": "v", "extends": "russian", "kings": {"flyng": true}} | unknown key
            v.json | {"id": "v", "extends": "chess", "board": {"widht": 9}}      | unknown key
            v.json | {"id": "v", "extends": "rusian"}                            | rusian
            v.jar  | PK                                                          | damaged
            """)
    void pluginThatFailsToLoadSaysWhyOnce(String file, String text, String cause) throws IOException {
        Files.writeString(folder.resolve(file), text);

        Cli.Run run = cli.run("check", "v", "--plugins", file);

        assertThat(run.exit()).isOne();
        assertThat(run.err()).containsOnlyOnce(cause).contains("a plugin that failed (" + folder.resolve(file) + ")");
    }

    @Test
    void sectionThatIsLeftOutSaysWhyOnce() throws IOException {
        Files.writeString(folder.resolve("v.ini"), "[v:chess]\nconnectN = 4\n");

        assertThat(cli.run("check", "v", "--plugins", "v.ini").err())
                .containsOnlyOnce("connectN")
                .contains("v.ini is left out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"id": "v", "extends": "russian"}                         | with the weights of russian
            {"id": "v", "extends": "russian", "noMove": "wins"}       | has no trained weights
            {"id": "v", "extends": "russian", "board": {"width": 6}}  | has no trained weights
            """)
    void authorIsToldWhichWeightsTheAiPlaysWith(String rules, String words) throws IOException {
        Files.writeString(folder.resolve("v.json"), rules);

        assertThat(cli.run("variants", "v", "--plugins", "v.json").success()).contains(words);
        assertThat(cli.run("play", "v", "--plugins", "v.json").success().contains("no trained weights"))
                .isEqualTo(words.contains("no trained weights"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            analyze reversi --nodes 9                                                             | reversi
            analyze reversi --nodes 9 --player alphabeta:eval=material                            |
            analyze russian --nodes 9                                                             |
            match --variants reversi,pawns --games 2 --player alphabeta:nodes=9 --player random   | reversi
            match --variants reversi --games 2 --player random --player random                    |
            """)
    void gameWithoutWeightsIsNamedOnceIfTheDefaultEvaluationPlaysIt(String command, @Nullable String named) {
        Cli.Run run = cli.with("CROWNHEAD_PLUGINS", Cli.examplesJar()).run(command.split(" "));

        assertThat(run.success()).doesNotContain("weights");
        assertThat(run.err().lines().filter(line -> line.contains("weights")))
                .containsExactlyElementsOf(Stream.ofNullable(named)
                        .map(ShippedWeights::describeMissing)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"alphabeta", "alphabeta:eval=material"})
    void untrainedAiRacesItsKing(String player) {
        assertThat(cli.run("analyze", "racingkings", "--position=8/8/8/1k6/8/8/8/7K b", "--depth=2", "--player", player)
                        .success())
                .containsPattern("\\+([4-9]|1\\d)\\.\\d+ +K[abc]6");
    }

    @Test
    void gameThatOnlyExtendsRussianIsSearchedExactlyAsRussianIs() throws IOException {
        Files.writeString(folder.resolve("v.json"), "{\"id\": \"v\", \"extends\": \"russian\"}");
        Function<String, JsonNode> lines = id -> cli.run(
                        "analyze", id, "--plugins", "v.json", "--depth", "6", "--lines", "3", "--seed", "1", "--json")
                .json()
                .get("lines");

        assertThat(lines.apply("v")).hasSize(3).isEqualTo(lines.apply("russian"));
    }

    @Test
    void environmentAddsPluginsButNeverTheWorkingFolder() {
        cli.run("new-variant", "near", "--draughts").success();
        cli.run("new-variant", "far", "--draughts").success();
        Cli inside = Cli.in(folder.resolve("near"));
        String paths = String.join(File.pathSeparator, "", "../far", " ", "gone.jar", "");

        Cli.Run run = inside.with("CROWNHEAD_PLUGINS", paths).run("variants", "--json", "--plugins", "../far/far.json");

        assertThat(run.json().findValuesAsText("id")).containsOnlyOnce("far").doesNotContain("near");
        assertThat(run.err().lines()).singleElement().asString().contains("gone.jar: no such plugin");
        assertThat(inside.run("variants", "--plugins", "").exit()).isOne();
    }

    private static String block(String page, String fence) {
        return Pattern.compile("(?s)```" + fence + "\n(.*?)```")
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
