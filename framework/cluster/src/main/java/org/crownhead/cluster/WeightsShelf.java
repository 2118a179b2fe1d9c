package org.crownhead.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.crownhead.engine.eval.Evaluations;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;

/** A worker's weights files, which a match asks for by their content and never by a path. */
final class WeightsShelf {
    static final String SETTING = "eval";

    private static final String PREFIX = "sha256:";

    private final Path folder;
    private final Path scratch;

    WeightsShelf(Path folder, Path scratch) {
        this.folder = folder;
        this.scratch = scratch;
    }

    /** Returns a match's player as it travels: with the sum of its weights file, if it has one, in place of the path. */
    static PlayerSpec byContent(PlayerSpec player) {
        Map<String, String> values = new LinkedHashMap<>(player.values());
        values.computeIfPresent(
                SETTING, (key, file) -> file.equals(Evaluations.MATERIAL) ? file : PREFIX + Digest.of(Path.of(file)));
        return HouseRules.renamed(player, values);
    }

    /** Returns what this worker's player is given for the value that {@link #byContent} wrote. */
    synchronized String find(String value) {
        if (value.equals(Evaluations.MATERIAL)) {
            return value;
        }
        try {
            for (Path file : files()) {
                String sum = Digest.of(file);
                // The games read a copy, so that a file that is replaced in mid-match changes none of them.
                if (value.equals(PREFIX + sum) && keep(file, sum)) {
                    return copyOf(sum).toString();
                }
            }
        } catch (IOException e) {
            throw TextFiles.failure(folder, e);
        }
        throw new BadInputException("no file in its folder " + folder + " has the same weights ("
                + Printable.excerpt(value) + "): copy the match's file there");
    }

    private boolean keep(Path file, String sum) throws IOException {
        if (Files.notExists(copyOf(sum))) {
            Path copy = Files.copy(file, scratch.resolve("copy"), StandardCopyOption.REPLACE_EXISTING);
            Files.move(copy, copyOf(Digest.of(copy)), StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.exists(copyOf(sum));
    }

    private Path copyOf(String sum) {
        return scratch.resolve(sum + ".weights");
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.filter(Files::isRegularFile).filter(Files::isReadable).toList();
        }
    }
}
