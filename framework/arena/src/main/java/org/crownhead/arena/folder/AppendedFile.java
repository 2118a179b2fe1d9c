package org.crownhead.arena.folder;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import org.crownhead.text.TextFiles;

/**
 * A file that is read once from its start, cut off where the reader stopped trusting it, and from then on only grows.
 * It uses no channel of its own, since an interrupt would close that in the middle of a game.
 */
final class AppendedFile {
    private final Path path;
    private final RandomAccessFile file;
    private long trusted;

    AppendedFile(Path path) throws IOException {
        this.path = path;
        this.file = new RandomAccessFile(path.toFile(), "rw");
    }

    Path path() {
        return path;
    }

    /** Returns how many bytes lie beyond those that are trusted. */
    long untrusted() throws IOException {
        return file.length() - trusted;
    }

    /** Returns so many of the bytes that are not trusted yet. */
    byte[] peek(int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(trusted);
        file.readFully(bytes);
        return bytes;
    }

    void trust(int length) {
        trusted += length;
    }

    /** Adds the untrusted bytes to another file. */
    void copyRestTo(Path other) throws IOException {
        try (OutputStream out = Files.newOutputStream(other, CREATE, APPEND)) {
            file.seek(trusted);
            Channels.newInputStream(file.getChannel()).transferTo(out);
            out.write('\n');
        }
    }

    void cutRest() throws IOException {
        if (untrusted() > 0) {
            file.setLength(trusted);
        }
    }

    /** Writes after the trusted bytes, and does not trust what it writes. */
    void write(byte[] bytes) {
        try {
            file.seek(trusted);
            file.write(bytes);
        } catch (IOException e) {
            throw TextFiles.failure(path, e);
        }
    }

    void close() throws IOException {
        file.close();
    }
}
