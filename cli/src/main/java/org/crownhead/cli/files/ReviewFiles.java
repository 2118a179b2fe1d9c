package org.crownhead.cli.files;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.crownhead.cli.console.Console;
import org.crownhead.records.Letters;
import org.crownhead.records.file.GameFormat;
import org.crownhead.records.file.ReadGame;
import org.crownhead.study.GameStudy;
import org.crownhead.study.review.ReviewNotes;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that {@code review} writes: the games with its notes, and the puzzles. */
final class ReviewFiles {
    private final Console console;
    private final FileReplacer replacer;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write the games with the review's notes, as .pgn, .pdn or .jsonl. It may be FILE itself.")
    private @Nullable Path out;

    @Option(names = "--puzzles", paramLabel = "FILE", description = "Also find puzzles, and write them there.")
    private @Nullable Path puzzles;

    @Inject
    ReviewFiles(Console console, FileReplacer replacer) {
        this.console = console;
        this.replacer = replacer;
    }

    boolean wantsPuzzles() {
        return puzzles != null;
    }

    /**
     * Refuses what could not be written, or would destroy games, before the work begins.
     *
     * @param loss why the games must not replace their own file, if there is a reason
     */
    void check(List<ReadGame> games, Predicate<Path> isInput, Optional<String> loss) {
        for (Path file : Stream.of(out, puzzles).filter(Objects::nonNull).toList()) {
            GameFormat unused = GameFormat.of(file);
            TextFiles.requireReplaceable(file);
        }
        for (ReadGame game : games) {
            if (out != null && game.isDamaged()) {
                throw new BadInputException(
                        game.error().orElseThrow() + "; it cannot be read whole, and so not written."
                                + " Mend the text, or choose another game with --game");
            }
            if ((out != null || puzzles != null) && !game.alternatives().isEmpty()) {
                throw new BadInputException(game.place() + ": its variant is in doubt. State it with --variant");
            }
        }
        if (out != null && isInput.test(out) && loss.isPresent()) {
            throw new BadInputException(out + " cannot be replaced: " + loss.get() + ". Write to another file");
        }
        if (puzzles != null && (isInput.test(puzzles) || (out != null && isSame(out, puzzles)))) {
            throw new BadInputException(puzzles + " holds the games. Write the puzzles to another file");
        }
    }

    /** Writes the files. A game that has no study is copied as it stands. */
    void write(List<ReadGame> games, Map<Long, GameStudy> studies, Letters letters) {
        if (out != null && !studies.isEmpty()) {
            GameFormat format = GameFormat.of(out);
            List<String> texts = games.stream()
                    .map(game -> Optional.ofNullable(studies.get(game.number()))
                            .map(study -> format.write(ReviewNotes.annotate(study.review()), letters))
                            .orElseGet(() -> format.write(game, letters)))
                    .toList();
            write(out, texts, GameCounter.games(texts.size()) + " written, " + studies.size() + " reviewed");
        }
        if (puzzles != null) {
            GameFormat format = GameFormat.of(puzzles);
            List<String> texts = studies.values().stream()
                    .flatMap(study -> study.puzzles().stream())
                    .map(puzzle -> format.write(puzzle, letters))
                    .toList();
            if (texts.isEmpty()) {
                console.err().println("No puzzle was found, so " + puzzles + " was not written");
            } else {
                write(puzzles, texts, GameCounter.count(texts.size(), "puzzle", "puzzles") + " written");
            }
        }
    }

    private void write(Path file, List<String> texts, String what) {
        replacer.replace(file, writer -> writer.write(String.join("", texts)));
        console.err().println(file + ": " + what);
    }

    private static boolean isSame(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
}
