package org.crownhead.records.file;

import java.io.IOException;
import java.io.Reader;
import org.crownhead.text.TextFiles;

/** A text of any length, read through a window. It counts lines, and every kind of line end appears as a line feed. */
final class Source {
    /** What is seen beyond the text, and beyond the {@link #LOOKAHEAD}. */
    static final int END = -1;

    static final int LOOKAHEAD = 1 << 15;

    private static final int SAMPLE = 1024;

    private final Reader reader;
    private final String name;
    private final char[] window = new char[4 * LOOKAHEAD];
    private int at;
    private int end;
    private boolean exhausted;
    private boolean afterReturn;
    private long line = 1;
    private int breaks = 2;

    Source(Reader reader, String name) {
        this.reader = reader;
        this.name = name;
    }

    String name() {
        return name;
    }

    long line() {
        return line;
    }

    /** Returns whether only white space stands before this place on its line. */
    boolean startsLine() {
        return breaks > 0;
    }

    /** Returns whether an empty line stands before this place, as well. */
    boolean startsParagraph() {
        return breaks > 1;
    }

    int peek() {
        return peek(0);
    }

    int peek(int ahead) {
        return ahead < LOOKAHEAD && (at + ahead < end || fill(ahead)) ? window[at + ahead] : END;
    }

    /** Returns characters that have been peeked at, without passing them. */
    String text(int from, int to) {
        return new String(window, at + from, to - from);
    }

    /** Returns up to so many of the next characters, without passing them. */
    String preview(int most) {
        peek(most);
        return text(0, Math.min(most, end - at));
    }

    /** Passes characters that have been peeked at, the last of which is not white space. */
    void skip(int count) {
        for (int i = at; i < at + count; i++) {
            line += window[i] == '\n' ? 1 : 0;
        }
        at += count;
        breaks = 0;
    }

    /** Passes white space, and returns the character after it. */
    int skipSpace() {
        int c = peek();
        while (isSpace(c)) {
            if (c == '\n') {
                line++;
                breaks = Math.min(breaks + 1, 2);
            }
            at++;
            c = peek();
        }
        return c;
    }

    /**
     * Passes the text up to a character or the end of the line, whichever comes first, and appends it. So that a caller
     * can tell that there was too much, the builder is filled to one character more than {@code most}.
     */
    void copyUntil(char stop, StringBuilder into, int most) {
        while (peek() != END) {
            int start = at;
            int next = start;
            while (next < end && window[next] != stop && window[next] != '\n') {
                next++;
            }
            // By way of a string, whose copying is vectorised; appending an array's characters is not.
            into.append(new String(window, start, Math.max(0, Math.min(next - start, most + 1 - into.length()))));
            breaks = next > start ? 0 : breaks;
            at = next;
            if (next < end) {
                return;
            }
        }
    }

    /** Passes and returns the rest of the line, cut as by {@link #copyUntil}. */
    String restOfLine(int most) {
        StringBuilder text = new StringBuilder();
        copyUntil('\n', text, most);
        return text.toString();
    }

    /** Returns whether what comes next is as full of control characters as an archive or a database is. */
    boolean looksBinary() {
        String sample = preview(SAMPLE);
        return sample.chars().filter(c -> c < ' ' && !isSpace(c)).count() > 3 + sample.length() / 32;
    }

    /** Counts the marks of joined files, DOS's end of file and the spaces of word processors as white space. */
    static boolean isSpace(int c) {
        if (c <= ' ') {
            return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x1A;
        }
        return c > '~' && (Character.isSpaceChar(c) || c == 0x85 || c == 0x200B || c == 0xFEFF);
    }

    private boolean fill(int ahead) {
        if (exhausted) {
            return false;
        }
        System.arraycopy(window, at, window, 0, end - at);
        end -= at;
        at = 0;
        try {
            while (end <= ahead && !exhausted) {
                int count = reader.read(window, end, window.length - end);
                exhausted = count < 0;
                unifyLineEnds(end + Math.max(count, 0));
            }
        } catch (IOException e) {
            throw TextFiles.failure(name, e);
        }
        return end > ahead;
    }

    private void unifyLineEnds(int filled) {
        int next = end;
        while (next < filled) {
            int start = afterReturn && window[next] == '\n' ? next + 1 : next;
            next = start;
            while (next < filled && window[next] != '\r') {
                next++;
            }
            afterReturn = next < filled;
            if (afterReturn) {
                window[next++] = '\n';
            }
            System.arraycopy(window, start, window, end, next - start);
            end += next - start;
        }
    }
}
