package org.crownhead.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads text files as people save them. */
public final class TextFiles {
    private TextFiles() {}

    /**
     * Reads a whole file, without its byte order mark.
     *
     * @throws BadInputException if it cannot be read or is longer than {@code mostBytes}
     */
    public static String read(Path file, int mostBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(mostBytes);
            if (in.read() >= 0) {
                throw new BadInputException(file + ": longer than the limit of " + mostBytes + " bytes");
            }
            boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[1] & 0xFE) == 0xFE;
            String text = new String(bytes, wide ? UTF_16 : UTF_8);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Words a failure to read or write a file for its user. */
    public static BadInputException failure(Path file, IOException cause) {
        return new BadInputException(file + ": " + reason(cause), cause);
    }

    private static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return reason == null ? e.toString() : reason;
    }
}
