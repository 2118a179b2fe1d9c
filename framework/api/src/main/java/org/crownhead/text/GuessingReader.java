package org.crownhead.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

/**
 * Decodes a stream whose encoding extends ASCII, a block at a time. ASCII needs no guess, so none is made until other
 * bytes come, however late, and then a whole block of evidence is read first.
 */
final class GuessingReader extends Reader {
    private static final int BLOCK = 1 << 16;
    /** How far back a block's end is moved to keep a line, and so its words, in one piece. */
    private static final int LONGEST_LINE = 1024;

    private final InputStream in;
    private final EncodingGuess guess = new EncodingGuess();
    private final byte[] bytes = new byte[BLOCK];
    private int held;
    private String text = "";
    private int at;

    GuessingReader(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (at == text.length() && !decodeBlock()) {
            return -1;
        }
        int count = Math.min(length, text.length() - at);
        text.getChars(at, at + count, into, offset);
        at += count;
        return count;
    }

    private boolean decodeBlock() throws IOException {
        held += in.readNBytes(bytes, held, BLOCK - held);
        int ascii = 0;
        while (ascii < held && bytes[ascii] >= 0) {
            ascii++;
        }
        boolean isPlain = ascii > BLOCK / 2 || ascii == held;
        int end = isPlain ? ascii : held;
        if (held == BLOCK || end < held) {
            end = breakBefore(end);
        }
        text = isPlain ? new String(bytes, 0, end, ISO_8859_1) : guess.decode(bytes, end);
        at = 0;
        held -= end;
        System.arraycopy(bytes, end, bytes, 0, held);
        return end > 0;
    }

    /** Returns the end of a line if one is near, and otherwise a place that is not inside a UTF-8 character. */
    private int breakBefore(int end) {
        for (int i = end; i > end - LONGEST_LINE; i--) {
            if (bytes[i - 1] == '\n' || bytes[i - 1] == '\r') {
                return i;
            }
        }
        int start = end - 1;
        while (start > end - 4 && EncodingGuess.isContinuation(bytes[start])) {
            start--;
        }
        return start;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
