package org.crownhead.records.syntax;

import java.io.IOException;
import java.io.Reader;
import org.crownhead.records.Typography;
import org.crownhead.text.TextFiles;

/** A cursor with bounded lookahead over a text of any length. It counts lines, and turns every line end into LF. */
public final class TextCursor {
    /** Returned beyond the end of the text, and beyond the {@link #LOOKAHEAD}. */
    public static final int END = -1;

    private static final int LOOKAHEAD = 1 << 15;

    private static final int TOKEN_LOOKAHEAD = 100;
    private static final String TEXT_OPENERS = "{;%\"“„";
    private static final int BINARY_SAMPLE_LENGTH = 1024;

    private final Reader reader;
    private final String name;
    private final char[] buffer = new char[4 * LOOKAHEAD];
    private int at;
    private int end;
    /** How many characters have left the buffer. */
    private long shifted;
    /** No invisible mark lies in the buffer from here on. */
    private int marksEnd;

    private boolean exhausted;
    private boolean afterReturn;
    private long line = 1;
    private int lineBreaks = 2;

    public TextCursor(Reader reader, String name) {
        this.reader = reader;
        this.name = name;
    }

    public String name() {
        return name;
    }

    public long line() {
        return line;
    }

    /** Returns how many characters precede the cursor. A line end counts as one. */
    public long offset() {
        return shifted + at;
    }

    /** Returns whether only white space precedes the cursor on its line. */
    public boolean startsLine() {
        return lineBreaks > 0;
    }

    /** Returns whether an empty line precedes the cursor, as well. */
    public boolean startsParagraph() {
        return lineBreaks > 1;
    }

    public int peek() {
        return peek(0);
    }

    public int peek(int ahead) {
        return ahead < LOOKAHEAD && (at + ahead < end || fill(ahead)) ? buffer[at + ahead] : END;
    }

    /** Returns characters that have been peeked at, without consuming them. */
    public String text(int from, int to) {
        return new String(buffer, at + from, to - from);
    }

    /** Returns up to so many of the next characters, without consuming them. */
    public String preview(int max) {
        peek(max);
        return text(0, Math.min(max, end - at));
    }

    /** Consumes characters that have been peeked at, the last of which is not white space. */
    public void skip(int count) {
        for (int i = at; i < at + count; i++) {
            line += buffer[i] == '\n' ? 1 : 0;
        }
        at += count;
        lineBreaks = 0;
    }

    /** Consumes white space, and returns the character after it. */
    public int skipSpace() {
        int c = peek();
        while (Typography.isSpace(c)) {
            if (c == '\n') {
                line++;
                lineBreaks = Math.min(lineBreaks + 1, 2);
            }
            at++;
            c = peek();
        }
        return c;
    }

    /** As {@link #skipSpace}, and rids the token that follows of invisible marks, which comments and strings keep. */
    public int skipToToken() {
        do {
            skipSpace();
            peek(TOKEN_LOOKAHEAD);
        } while (at < marksEnd && dropMarks());
        return peek();
    }

    /**
     * Consumes the text up to a character or the end of the line, whichever comes first, and appends it. So that a caller
     * can tell that there was too much, the builder is filled to one character more than {@code max}.
     */
    public void copyUntil(char stop, StringBuilder into, int max) {
        while (peek() != END) {
            int start = at;
            int next = start;
            while (next < end && buffer[next] != stop && buffer[next] != '\n') {
                next++;
            }
            // By way of a string, whose copying is vectorised; appending an array's characters is not.
            into.append(new String(buffer, start, Math.max(0, Math.min(next - start, max + 1 - into.length()))));
            lineBreaks = next > start ? 0 : lineBreaks;
            at = next;
            if (next < end) {
                return;
            }
        }
    }

    /** Consumes and returns the rest of the line, cut as by {@link #copyUntil}. */
    public String restOfLine(int max) {
        StringBuilder text = new StringBuilder();
        copyUntil('\n', text, max);
        return text.toString();
    }

    /** Returns whether what comes next is as full of control characters as an archive or a database is. */
    public boolean looksBinary() {
        String sample = preview(BINARY_SAMPLE_LENGTH);
        return sample.chars().filter(c -> c < ' ' && !Typography.isSpace(c)).count() > 3 + sample.length() / 32;
    }

    /** Removes the invisible marks from the next few words, up to any comment or string, and returns whether it found any. */
    private boolean dropMarks() {
        int stop = at;
        while (stop < Math.min(end, at + TOKEN_LOOKAHEAD) && TEXT_OPENERS.indexOf(buffer[stop]) < 0) {
            stop++;
        }
        int kept = stop;
        for (int i = stop - 1; i >= at; i--) {
            // The joiners shape the letters and emoji of a title.
            boolean joins = (buffer[i] == 0x200C || buffer[i] == 0x200D) && i > at && buffer[i - 1] > '~';
            if (joins || !Typography.isInvisible(buffer[i])) {
                buffer[--kept] = buffer[i];
            }
        }
        boolean found = kept > at;
        at = kept;
        return found;
    }

    private boolean fill(int ahead) {
        if (exhausted) {
            return false;
        }
        System.arraycopy(buffer, at, buffer, 0, end - at);
        shifted += at;
        end -= at;
        marksEnd = Math.max(0, marksEnd - at);
        at = 0;
        try {
            while (end <= ahead && !exhausted) {
                int count = reader.read(buffer, end, buffer.length - end);
                exhausted = count < 0;
                normalizeLineEnds(end + Math.max(count, 0));
            }
        } catch (IOException e) {
            throw TextFiles.failure(name, e);
        }
        return end > ahead;
    }

    private void normalizeLineEnds(int filled) {
        int next = end;
        while (next < filled) {
            int start = afterReturn && buffer[next] == '\n' ? next + 1 : next;
            next = start;
            while (next < filled && buffer[next] != '\r') {
                if (Typography.isInvisible(buffer[next++])) {
                    marksEnd = next;
                }
            }
            afterReturn = next < filled;
            if (afterReturn) {
                buffer[next++] = '\n';
            }
            System.arraycopy(buffer, start, buffer, end, next - start);
            end += next - start;
        }
    }
}
