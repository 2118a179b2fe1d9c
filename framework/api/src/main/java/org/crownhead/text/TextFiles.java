package org.crownhead.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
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
import org.jspecify.annotations.Nullable;

/** Reads text files as people save them, and replaces them without ever leaving half of one. */
public final class TextFiles {
    private static final int SAMPLE_BYTES = 4096;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private TextFiles() {}

    /** The new text of a file, written piece by piece. */
    @FunctionalInterface
    public interface Contents {
        /** Writes the whole text. If this throws, the file stays as it was. */
        void writeTo(Writer out) throws IOException;
    }

    /**
     * Reads a whole file, in any encoding that {@link #reader} can guess.
     *
     * @throws BadInputException if it cannot be read or is longer than {@code mostBytes}
     */
    public static String read(Path file, int mostBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(mostBytes);
            if (in.read() >= 0) {
                throw new BadInputException(file + ": longer than the limit of " + mostBytes + " bytes");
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
     * @param encoding the stream's encoding, or null to guess among UTF-8, UTF-16, Windows-1252 and Windows-1251
     */
    public static Reader reader(InputStream in, @Nullable Charset encoding) throws IOException {
        PushbackReader reader =
                new PushbackReader(encoding == null ? guess(in) : new InputStreamReader(in, encoding.newDecoder()));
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
        try (Replacement replacement = new Replacement(file)) {
            replacement.commit(out -> out.write(text));
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /**
     * Does as {@link #replace(Path, String)} for a text too long to hold, which may be made from the file itself. If
     * the program is stopped meanwhile, the unfinished copy is removed.
     */
    public static void replace(Path file, Contents contents) {
        try (Replacement replacement = new Replacement(file)) {
            replacement.abandonOnExit();
            replacement.commit(contents);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Does as {@link #replace(Path, String)} for a file that is not text. */
    public static void replace(Path file, byte[] bytes) {
        try (Replacement replacement = new Replacement(file)) {
            replacement.commitBytes(out -> out.write(bytes));
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Words a failure to read or write a file for its user. */
    public static BadInputException failure(Path file, IOException cause) {
        Path folder = file.getParent();
        if (cause instanceof NoSuchFileException && folder != null && !Files.exists(folder)) {
            return failure(folder.toString(), cause);
        }
        return failure(file.toString(), cause);
    }

    /** Words a failure to read or write a stream, such as {@code standard input}, for its user. */
    public static BadInputException failure(String name, IOException cause) {
        return new BadInputException(name + ": " + reason(cause), cause);
    }

    private static Reader guess(InputStream in) throws IOException {
        InputStream buffered = new BufferedInputStream(in, SAMPLE_BYTES);
        buffered.mark(SAMPLE_BYTES);
        byte[] sample = buffered.readNBytes(SAMPLE_BYTES);
        buffered.reset();
        Charset wide = wideEncoding(sample);
        return wide == null ? new GuessingReader(buffered) : new InputStreamReader(buffered, wide);
    }

    /** Without a mark, UTF-16 shows in its spaces, digits and Latin letters: the same half of each is zero. */
    private static @Nullable Charset wideEncoding(byte[] sample) {
        int mark = sample.length < 2 ? 0 : (sample[0] & 0xFF) << 8 | (sample[1] & 0xFF);
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return mark == 0xFEFF ? UTF_16BE : UTF_16LE;
        }
        int[] zeros = new int[2];
        for (int i = 0; i < sample.length; i++) {
            zeros[i % 2] += sample[i] == 0 ? 1 : 0;
        }
        int most = Math.max(zeros[0], zeros[1]);
        if (most <= sample.length / 32 || most <= 4 * Math.min(zeros[0], zeros[1])) {
            return null;
        }
        return most == zeros[0] ? UTF_16BE : UTF_16LE;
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
