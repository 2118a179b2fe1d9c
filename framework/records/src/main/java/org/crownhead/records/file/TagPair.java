package org.crownhead.records.file;

import org.crownhead.records.Tags;
import org.jspecify.annotations.Nullable;

/**
 * A tag as PGN and PDN spell it: {@code [Name "value"]}.
 *
 * @param length how many characters it takes up
 */
record TagPair(String name, String value, int length) {
    private static final String QUOTES = "\"“”„";

    /** Returns whether a tag begins at the source's place, be it whole or not. */
    static boolean beginsAt(Source source) {
        if (source.peek() != '[') {
            return false;
        }
        int start = skipBlanks(source, 1);
        int end = nameEnd(source, start);
        return end > start && isQuote(source.peek(skipBlanks(source, end)));
    }

    /**
     * Reads the tag at the source's {@code [} without passing it, or returns null if there is no whole one. Quotation
     * marks may be curly or missing, and those inside the value need no backslash.
     */
    static @Nullable TagPair at(Source source) {
        int start = skipBlanks(source, 1);
        int end = nameEnd(source, start);
        if (end == start) {
            return null;
        }
        String name = source.text(start, end);
        int open = skipBlanks(source, end);
        if (!isQuote(source.peek(open))) {
            return bare(source, name, open);
        }
        TagPair tag = quoted(source, name, open + 1, true);
        // A Windows path ends in a backslash that escapes nothing.
        return tag != null ? tag : quoted(source, name, open + 1, false);
    }

    /** Puts a text between quotation marks. */
    static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    static String unescape(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            boolean escapes = text.charAt(i) == '\\' && i + 1 < text.length() && isEscaped(text.charAt(i + 1));
            plain.append(text.charAt(escapes ? ++i : i));
        }
        return plain.toString();
    }

    private static @Nullable TagPair quoted(Source source, String name, int start, boolean escapes) {
        boolean straight = source.peek(start - 1) == '"';
        for (int i = start; !endsLine(source.peek(i)); i++) {
            int c = source.peek(i);
            if (escapes && c == '\\' && isEscaped(source.peek(i + 1))) {
                i++;
            } else if ((straight && escapes) ? c == '"' : isQuote(c)) {
                int close = skipBlanks(source, i + 1);
                if (source.peek(close) == ']') {
                    String value = source.text(start, i);
                    return new TagPair(name, escapes ? unescape(value) : value, close + 1);
                }
            }
        }
        return null;
    }

    private static @Nullable TagPair bare(Source source, String name, int start) {
        for (int i = start; !endsLine(source.peek(i)); i++) {
            if (source.peek(i) == ']') {
                return new TagPair(name, source.text(start, i).strip(), i + 1);
            }
        }
        return null;
    }

    private static int nameEnd(Source source, int start) {
        int end = start;
        while (Tags.isNamePart(source.peek(end))) {
            end++;
        }
        return end;
    }

    private static int skipBlanks(Source source, int from) {
        int at = from;
        while (Source.isSpace(source.peek(at))) {
            at++;
        }
        return at;
    }

    private static boolean isEscaped(int c) {
        return c == '"' || c == '\\';
    }

    private static boolean isQuote(int c) {
        return QUOTES.indexOf(c) >= 0;
    }

    private static boolean endsLine(int c) {
        return c == '\n' || c == Source.END;
    }
}
