package org.crownhead.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.crownhead.exit.ExitHook;

/** The next version of a file, which is written beside it and takes its name only when it is whole and on the disk. */
final class Replacement implements Closeable {
    private static final int MOST_LINKS = 40;

    private final Path target;
    private final Path draft;
    private final ExitHook onExit = new ExitHook("draft remover", this::abandon);

    Replacement(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "not an ordinary file");
        }
        // Renaming needs only the folder's permission, and would overwrite a file that its owner has protected.
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        target = followLinks(file);
        draft = target.resolveSibling(
                ".crownhead-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    void abandonOnExit() {
        onExit.set();
    }

    /** Writes a file's bytes. */
    @FunctionalInterface
    interface Bytes {
        void writeTo(OutputStream out) throws IOException;
    }

    void commit(TextFiles.Contents contents) throws IOException {
        commitBytes(stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
            contents.writeTo(out);
            out.flush();
        });
    }

    void commitBytes(Bytes contents) throws IOException {
        Files.newOutputStream(draft, CREATE_NEW).close();
        // Not a channel, which an interrupt would close: a program that is asked to stop must still be able to save.
        try (FileOutputStream stream = new FileOutputStream(draft.toFile())) {
            PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (old != null && Files.exists(target)) {
                Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
            }
            contents.writeTo(stream);
            stream.getFD().sync();
        }
        Files.move(draft, target, ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        onExit.clear();
        Files.deleteIfExists(draft);
    }

    private void abandon() {
        draft.toFile().delete();
    }

    /** Unlike {@link Path#toRealPath}, also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path path = file;
        for (int links = 0; Files.isSymbolicLink(path); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "too many symbolic links");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }
}
