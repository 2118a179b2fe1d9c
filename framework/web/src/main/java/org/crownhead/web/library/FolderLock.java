package org.crownhead.web.library;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.crownhead.text.TextFiles;

/** Mutual exclusion on a folder, among threads and processes. The system releases it if its holder is killed. */
final class FolderLock {
    /** A file's lock belongs to the whole process, so its threads first take one of these. */
    private static final List<Object> STRIPES =
            Stream.generate(Object::new).limit(64).toList();

    private FolderLock() {}

    static <T> T holding(Path folder, Supplier<T> job) {
        Path file = folder.resolve(".lock");
        synchronized (STRIPES.get(Math.floorMod(folder.getFileName().hashCode(), STRIPES.size()))) {
            try (FileChannel channel = FileChannel.open(file, CREATE, WRITE)) {
                channel.lock();
                return job.get();
            } catch (IOException e) {
                throw TextFiles.failure(file, e);
            }
        }
    }
}
