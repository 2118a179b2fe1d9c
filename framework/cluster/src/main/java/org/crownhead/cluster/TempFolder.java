package org.crownhead.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.crownhead.text.TextFiles;

/** A temporary folder for one node's files, Ignite's among them. Closing deletes it. */
record TempFolder(Path path) implements AutoCloseable {
    static TempFolder create() {
        try {
            return new TempFolder(Files.createTempDirectory("crownhead-cluster").toAbsolutePath());
        } catch (IOException e) {
            throw TextFiles.failure(System.getProperty("java.io.tmpdir"), e);
        }
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(path)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException e) {
            // Anything left is removed when the system cleans its temporary folder.
        }
    }
}
