package org.crownhead.cli.play;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.crownhead.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
    private static final String HUMANS = " --white human --black human";
    private static final String ANNOTATED = """
            [White "Ada"]
            [Annotator "Bo"]

            {Before} 1. e4 $1 {Centre} (1. d4 d5) e5 2. Nf3 {Develops} *
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "chess, g.pgn, e4, e5 Nf3",
        "chess960, g.pgn, e4, e5 d3",
        "international, g.pdn, 32-28, 19-23 28x19",
        "english, g.jsonl, 11-15, 23-19 8-11",
        "armenian, game, a3-a4, h6-h5 a4-b4"
    })
    void aResumedGameIsTheSameAsAnUnbrokenOne(String variant, String file, String first, String rest) {
        play(first, variant + " --seed 5 --save " + file + HUMANS).success();
        play(rest, "--resume " + file).success();
        String unbroken =
                play(first + " " + rest, variant + " --seed 5" + HUMANS).success();
        assertThat(unbroken)
                .contains("Position: "
                        + run("replay --json " + file).json().get("position").asText());
    }

    @Test
    void aStrictDrillResumesAsOneButAnotherProgramsDrillTagIsIgnored() throws IOException {
        play("", "chess --drill queen-mate --strict --save drill.pgn").success();
        Files.writeString(folder.resolve("other.pgn"), "[Drill \"Week 3\"]\n\n1. e4 e5 *\n");

        assertThat(play("", "--resume drill.pgn").success()).contains("Mate with king and queen", "strict rules");
        assertThat(play("", "--resume other.pgn").success()).contains("White to move");
    }

    @Test
    void theClocksThePlayersAndTheResultAreSavedAndComeBack() throws IOException {
        play("e4 resign", "chess --save g.pgn --clock 90+30 --white human:name=Ada\\,L --black alphabeta:level=1")
                .success();
        assertThat(text("g.pgn"))
                .contains(
                        "[White \"Ada,L\"]",
                        "[TimeControl \"5400+30\"]",
                        "[Reason \"resignation\"]",
                        "[%clk 1:30:",
                        " 0-1");
        assertThat(play("", "--resume g.pgn").success())
                .contains(
                        "90 minutes, plus 30 seconds",
                        "White: Ada,L",
                        "1:30:",
                        "alphabeta:level=1",
                        "Black wins (resignation)");
        play("undo d4", "--resume g.pgn").success();
        assertThat(text("g.pgn")).contains("[Result \"*\"]").doesNotContain("Reason");
    }

    @Test
    void aFileWhoseEncodingIsAssumedIsResumedButNotOverwritten() throws IOException {
        byte[] turkish = "[White \"Şahin, Çağrı\"]\n\n1. e4 *\n".getBytes(Charset.forName("windows-1254"));
        Path file = Files.write(folder.resolve("g.pgn"), turkish);

        Cli.Run run = play("e5", "--resume g.pgn" + HUMANS);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("was left as it is: its encoding is only assumed");
        assertThat(file).hasBinaryContent(turkish);
    }

    @Test
    void aGameOfDoubtfulVariantIsResumedOnlyOnceThatIsNamed() throws IOException {
        write("g.pdn", "1. c3-d4 *\n");

        assertThat(play("f6-g5", "--resume g.pdn" + HUMANS).err()).contains("its variant is in doubt");
        assertThat(folder.resolve("g.pdn")).hasContent("1. c3-d4 *");

        play("f6-g5", "brazilian --resume g.pdn" + HUMANS).success();
        assertThat(text("g.pdn")).contains("[GameType \"26", "f6-g5");
    }

    @Test
    void aTimeControlInWordsComesBack() throws IOException {
        write("g.pgn", "[TimeControl \"15 min + 10 sec\"]\n\n1. e4 *\n");

        assertThat(play("", "--resume g.pgn" + HUMANS).success()).contains("15 minutes, plus 10 seconds");
    }

    @Test
    void resumingKeepsTagsCommentsAndVariations() throws IOException {
        write("g.pgn", ANNOTATED);
        play("Nc6", "--resume g.pgn" + HUMANS).success();
        assertThat(text("g.pgn"))
                .containsSubsequence(
                        "\"Ada\"",
                        "[Annotator \"Bo\"]",
                        "{Before}",
                        "e4 $1 {Centre} (1. d4 d5)",
                        "{Develops}",
                        "Nc6 *");
    }

    @ParameterizedTest
    @CsvSource({
        "undo Bc4, 2. Bc4 (2. Nf3 {Develops})",
        "undo resign, e5 (1... e5 2. Nf3 {Develops}) 0-1",
        "undo undo undo d3, 1. d3 (1. e4 $1 {Centre}"
    })
    void movesOfTheFileThatAreTakenBackBecomeAVariation(String input, String moves) throws IOException {
        write("g.pgn", ANNOTATED);
        play(input, "--resume g.pgn" + HUMANS).success();
        assertThat(text("g.pgn")).contains(moves, "(1. d4 d5)");
        run("replay g.pgn").success();
    }

    @ParameterizedTest
    @CsvSource({
        "1. f3 e5 2. g4 Qh4# 0-1, undo quit",
        "1. f3 e5 2. g4 Qh4# 0-1, undo undo g4 save",
        "1. f3 e5 2. g4 Qh4# *, undo",
        "1. e4 e5 2. Nf3 1-0, undo quit",
        "1. e4 e5 2. Nf3 1-0, undo undo undo undo",
        "1. e4 e5 2. Nf3 1/2-1/2, undo undo hint Nf3 flip",
        "1. e4 e5 2. Nf3 *, undo",
        "1. e4 e5 2. Nf3 *, undo undo undo resign",
        "1. 32-28 19-23 2-0, undo undo",
        "[FEN \"7k/8/8/8/8/8/1r6/K7 w - - 0 1\"] 1. Kxb2 Kg8 2. Kb3 1-0, undo"
    })
    void takingMovesBackWithoutPlayingOnLeavesTheFileAsItWas(String game, String input) throws IOException {
        write("game", game);

        play(input, "--resume game --depth 1" + HUMANS).success();

        assertThat(folder.resolve("game")).hasContent(game);
    }

    @Test
    void aNewMoveThatIsTakenBackRestoresTheResult() throws IOException {
        write("g.pgn", "1. e4 e5 2. Nf3 1-0");

        play("undo undo Bc4 undo", "--resume g.pgn" + HUMANS).success();

        assertThat(text("g.pgn")).contains("1. e4 e5 2. Nf3 1-0");
    }

    @Test
    void aResumedFileIsUntouchedUntilItsGameChangesOrIfAnotherIsNamed() throws IOException {
        write("g.pgn", ANNOTATED);
        play("fen", "--resume g.pgn" + HUMANS).success();
        play("Nc6", "--resume g.pgn --save copy.pgn" + HUMANS).success();
        assertThat(folder.resolve("g.pgn")).hasContent(ANNOTATED);
        assertThat(text("copy.pgn")).contains("{Develops}", "Nc6");
    }

    @Test
    void aGameIsSavedAfterThoseInTheFileAndTheLastIsResumed() throws IOException {
        write("g.pgn", ANNOTATED.strip());
        play("d4 d5", "chess --save g.pgn" + HUMANS).success();
        assertThat(Files.readString(folder.resolve("g.pgn"))).startsWith(ANNOTATED);
        play("c4", "--resume g.pgn --save ./g.pgn").success();
        assertThat(text("g.pgn")).containsSubsequence("{Develops}", "1. d4 d5 2. c4 *");
        assertThat(run("replay --json g.pgn").success()).hasLineCount(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "milk, eggs\n",
                "{\"a\": 1}\n",
                "[section]\nkey=1\n",
                "[White \"Réti\"]\n\n1. Nf3 *\n",
                "1. e4 {open"
            })
    void aFileThatCouldBeHarmedIsLeftAsItIs(String text) throws IOException {
        Files.writeString(folder.resolve("g.pgn"), text, ISO_8859_1);
        Cli.Run run = play("e4", "chess --save g.pgn" + HUMANS);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("g.pgn was left as it is");
        assertThat(folder.resolve("g.pgn")).hasBinaryContent(text.getBytes(ISO_8859_1));
    }

    @Test
    void saveNamesAFileForTheVariantAndAFailedSaveKeepsTheOldOne() throws IOException {
        Cli.Run run = play("c3-d4 save\nsave no/such.pdn\nd6-c5\nsave \"my game.pdn\"\nb2-c3", "russian" + HUMANS);
        assertThat(run.err()).contains("line 2", "no such file or folder").hasLineCount(1);
        assertThat(text("russian.pdn")).contains("1. c3-d4 d6-c5 *");
        assertThat(text("my game.pdn")).contains("2. b2-c3 *");
    }

    @Test
    void aFileCannotNameAProgramToRun() throws IOException {
        write("g.pgn", "[Black \"uci:cmd=no-such-engine\"]\n[BlackType \"program\"]\n\n*\n");
        assertThat(play("", "chess --resume g.pgn").success()).contains("Black: alphabeta");
    }

    @Test
    void aFileInNationalLettersIsResumedAndSavedInTheStandardOnes() throws IOException {
        write("g.pgn", "1. Sf3 Sf6 *");
        play("Sc3", "--resume g.pgn --letters de" + HUMANS).success();
        play("Sc6", "--resume g.pgn --letters de" + HUMANS).success();
        assertThat(text("g.pgn")).contains("1. Nf3 Nf6 2. Nc3 Nc6");
    }

    @ParameterizedTest
    @CsvSource({"'', holds no game", "1. e4 e4 *, line 1"})
    void aBadFileIsNotResumed(String text, String error) throws IOException {
        write("g.pgn", text);
        assertThat(play("", "chess --resume g.pgn").err()).contains("g.pgn", error);
        assertThat(play("", "--resume none.pgn").err()).contains("no such file");
    }

    @Test
    void gameOfAnotherVariantIsNamedAsThat() throws IOException {
        write("g.pgn", "1. e4 e5 2. Nf3 *");
        assertThat(play("", "russian --resume g.pgn").err()).contains("holds a game of chess, not russian");
    }

    private Cli.Run play(String input, String options) {
        return Cli.in(folder).typing(input).run(("play " + options).split(" ", -1));
    }

    private Cli.Run run(String line) {
        return Cli.in(folder).run(line.split(" ", -1));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private String text(String name) throws IOException {
        return Files.readString(folder.resolve(name)).replaceAll("\\s+", " ");
    }
}
