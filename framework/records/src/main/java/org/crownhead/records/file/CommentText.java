package org.crownhead.records.file;

/**
 * A comment as PGN and PDN spell it: in braces, or from {@code ;} or {@code %} to the end of the line.
 *
 * @param text its text, cut one character after the limit
 * @param isClosed false if it lacks its closing brace
 */
record CommentText(String text, boolean isClosed) {
    static boolean beginsAt(Source source) {
        int c = source.peek();
        return c == '{' || c == ';' || c == '%';
    }

    /** Reads the comment that begins at the source's place. One that is not closed stops at the next game's tags. */
    static CommentText read(Source source) {
        int most = GameLimit.COMMENT.most;
        boolean inBraces = source.peek() == '{';
        source.skip(1);
        if (!inBraces) {
            return new CommentText(source.restOfLine(most), true);
        }
        StringBuilder text = new StringBuilder();
        // Most comments are then as a record holds them, and need no second copy.
        source.skipSpace();
        while (true) {
            source.copyUntil('}', text, most);
            int next = source.skipSpace();
            if (next == '}') {
                source.skip(1);
                return new CommentText(
                        text.length() > most ? text.toString() : text.toString().strip(), true);
            }
            if (next == Source.END || (TagPair.beginsAt(source) && !closesAhead(source))) {
                return new CommentText(text.toString(), false);
            }
            text.append(text.length() > most ? "" : " ");
        }
    }

    /** A comment may quote a game with its tags, but then its own brace is the next one. */
    private static boolean closesAhead(Source source) {
        int ahead = 0;
        while (source.peek(ahead) != Source.END && source.peek(ahead) != '{' && source.peek(ahead) != '}') {
            ahead++;
        }
        return source.peek(ahead) == '}';
    }
}
