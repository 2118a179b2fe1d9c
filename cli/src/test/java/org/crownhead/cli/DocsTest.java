package org.crownhead.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.crownhead.fixtures.Outside;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual. In a {@code console} block, a line {@code $ ./crownhead ...}, perhaps fed by {@code echo "..." |},
 * must succeed and print the lines after it in their order, where {@code ...} matches anything. A block whose fence says
 * {@code file=NAME} is saved under that name for the commands that follow.
 */
class DocsTest {
    /** These show Java that {@code .ci/ship} runs, commands that run long or never end, or no command at all. */
    private static final List<String> WITHOUT_EXAMPLES = List.of(
            "architecture.md",
            "library.md",
            "performance.md",
            "web.md",
            "web-analysis.md",
            "web-library.md",
            "web-workshop.md");

    private static final String PYTHON_PLAYER = "script:cmd=python3,";
    private static final Pattern PROMPT = Pattern.compile("(?m)^\\$ ");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```([^\\n]*)\\n(.*?)^```$");
    private static final Pattern FILE = Pattern.compile("file=(\\S+)");
    private static final Pattern COMMAND = Pattern.compile("(?:echo \"([^\"]*)\" \\| )?\\./crownhead(.*)");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(Outside.checkout(""));
                Stream<Path> docs = Files.list(Outside.checkout("docs"))) {
            return Stream.concat(top, docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    static Stream<Path> pagesWithExamples() throws IOException {
        return pages().stream()
                .filter(page -> !WITHOUT_EXAMPLES.contains(page.getFileName().toString()));
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void examplesPrintWhatThePageShows(Path page, @TempDir Path folder) throws IOException {
        String text = Files.readString(page);
        int examples = 0;
        for (MatchResult block : BLOCK.matcher(text).results().toList()) {
            Matcher file = FILE.matcher(block.group(1));
            if (file.find()) {
                Files.createDirectories(folder.resolve(file.group(1)).getParent());
                Files.writeString(folder.resolve(file.group(1)), block.group(2));
            } else if (block.group(1).equals("console")) {
                String[] parts = PROMPT.split(block.group(2).replace("\\\n", " "), -1);
                assertThat(parts[0]).as("output before the first command").isEmpty();
                Arrays.stream(parts)
                        .skip(1)
                        .forEach(example -> run(example.lines().toList(), folder));
                examples += parts.length - 1;
            }
        }
        assertThat(examples)
                .as("examples run, of the lines that begin with a prompt")
                .isPositive()
                .isEqualTo(PROMPT.matcher(text).results().count());
    }

    @ParameterizedTest
    @FieldSource("WITHOUT_EXAMPLES")
    void exemptPageHasNoExampleToRun(String page) {
        assertThat(Outside.checkout("docs/" + page)).content().doesNotContainPattern(PROMPT);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFiles(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results())
                .allSatisfy(
                        link -> assertThat(page.resolveSibling(link.group(1))).exists());
    }

    private static void run(List<String> example, Path folder) {
        Matcher command = COMMAND.matcher(example.get(0));
        assertThat(command.matches())
                .as("a command of Crownhead: %s", example.get(0))
                .isTrue();
        String input = command.group(1) == null ? "" : command.group(1) + "\n";
        Cli.Run run = Cli.in(folder).typing(input).run(words(command.group(2), folder));
        String printed = squeeze(run.err() + run.success()).replace(folder + File.separator, "");
        int at = 0;
        for (String line : example.subList(1, example.size())) {
            for (String part : line.split("\\.\\.\\.", -1)) {
                assertThat(printed.substring(at)).as(example.get(0)).contains(squeeze(part));
                at = printed.indexOf(squeeze(part), at) + squeeze(part).length();
            }
        }
    }

    private static String[] words(String arguments, Path folder) {
        return WORD.matcher(arguments.replaceFirst(" +# .*", ""))
                .results()
                .map(word ->
                        word.group(1) != null ? word.group(1) : word.group(2) != null ? word.group(2) : word.group(3))
                .map(word ->
                        word.startsWith("framework/") ? Outside.checkout(word).toString() : word)
                .map(word -> word.startsWith(PYTHON_PLAYER) ? runningIn(folder, word) : word)
                .toArray(String[]::new);
    }

    /** A script would run in the folder of the test's process, which is not where the page's files are. */
    private static String runningIn(Path folder, String player) {
        return player.replace("python3", Outside.program("python3").toString()) + ",dir=" + folder;
    }

    private static String squeeze(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
