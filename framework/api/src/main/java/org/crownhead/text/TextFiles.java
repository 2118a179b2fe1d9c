package org.crownhead.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.crownhead.annotation.Internal;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads text files in any common encoding, and replaces files atomically. */
public final class TextFiles {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final int HEAD_BYTES = 1024;
    private static final Pattern ASCII_IN_UTF_16 = Pattern.compile("(?:[\\s!-~]\\x00){3}");

    private TextFiles() {}

    /** The new text of a file, written piece by piece. */
    @FunctionalInterface
    public interface Contents {
        /** Writes the whole text. If this throws, the file stays as it was. */
        void writeTo(Writer out) throws IOException;
    }

    /**
     * Reads a whole file, in any encoding that {@link #reader(InputStream, Charset)} detects.
     *
     * @throws BadInputException if it cannot be read or is longer than {@code maxBytes}
     */
    public static String read(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes);
            if (in.read() >= 0) {
                throw new BadInputException(file + ": longer than the limit of " + maxBytes + " bytes");
            }
            StringWriter text = new StringWriter();
            reader(new ByteArrayInputStream(bytes), null).transferTo(text);
            return text.toString();
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /**
     * Decodes a stream of any length, without its byte order mark. Closing the reader closes the stream.
     *
     * @param encoding the stream's encoding, or null to detect UTF-8, UTF-16, Windows-1252 or Windows-1251
     */
    public static Reader reader(InputStream in, @Nullable Charset encoding) throws IOException {
        return reader(in, encoding, assumed -> {});
    }

    /** As {@link #reader(InputStream, Charset)}, and reports the encoding assumed on reaching non-Unicode text. */
    @Internal
    public static Reader reader(InputStream in, @Nullable Charset encoding, Consumer<Charset> onAssumed)
            throws IOException {
        byte[] head = " ".repeat(HEAD_BYTES).getBytes(ISO_8859_1);
        PushbackInputStream bytes = new PushbackInputStream(in, head.length);
        bytes.unread(head, 0, bytes.readNBytes(head, 0, head.length));
        Charset stated = encoding == null ? wideEncoding(head) : encoding;
        PushbackReader reader = new PushbackReader(
                stated == null ? new LineDecoder(bytes, onAssumed) : new InputStreamReader(bytes, stated.newDecoder()));
        int first = reader.read();
        if (first >= 0 && first != BYTE_ORDER_MARK) {
            reader.unread(first);
        }
        return reader;
    }

    /**
     * Creates or replaces a file, in UTF-8. Whatever happens, it holds either its old text or all of the new. It keeps
     * its permissions, and a symbolic link is followed.
     *
     * @throws BadInputException if it cannot be written
     */
    public static void replace(Path file, String text) {
        try (AtomicFileWriter writer = new AtomicFileWriter(file)) {
            writer.commit(out -> out.write(text));
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /**
     * As {@link #replace(Path, String)}, for a text too long to hold, which may be made from the file itself. If
     * the program is stopped meanwhile, the unfinished copy is removed.
     */
    public static void replace(Path file, Contents contents) {
        try (AtomicFileWriter writer = new AtomicFileWriter(file)) {
            writer.discardOnExit();
            writer.commit(contents);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** As {@link #replace(Path, String)}, for a file that is not text. */
    public static void replace(Path file, byte[] bytes) {
        try (AtomicFileWriter writer = new AtomicFileWriter(file)) {
            writer.commitBytes(out -> out.write(bytes));
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Refuses a path that could not be written as a file, so that a command can say so before its work. */
    @Internal
    public static void requireReplaceable(Path file) {
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw failure(file, new NoSuchFileException(file.toString()));
        }
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder");
        }
    }

    /** Describes a failure to read or write a file. */
    public static BadInputException failure(Path file, IOException cause) {
        Path folder = file.getParent();
        if (cause instanceof NoSuchFileException && folder != null && !Files.exists(folder)) {
            return failure(folder.toString(), cause);
        }
        return failure(file.toString(), cause);
    }

    /** Describes a failure to read or write a stream, such as {@code standard input}. */
    public static BadInputException failure(String name, IOException cause) {
        return new BadInputException(name + ": " + reason(cause), cause);
    }

    /** The detector knows UTF-16 only by its byte order mark. Without one, the place of the zero bytes tells. */
    private static @Nullable Charset wideEncoding(byte[] head) {
        String marked = UniversalDetector.detectCharsetFromBOM(head);
        if (marked != null) {
            return marked.matches("UTF-(16|32).E") ? Charset.forName(marked) : null;
        }
        Matcher ascii = ASCII_IN_UTF_16.matcher(new String(head, ISO_8859_1));
        return !ascii.find() ? null : ascii.start() % 2 == 0 ? UTF_16LE : UTF_16BE;
    }

    private static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof CharacterCodingException) {
            return "the text is not in the stated encoding";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return reason == null ? e.toString() : reason;
    }
}
