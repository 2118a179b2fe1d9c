package org.crownhead.records.pgn;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.crownhead.records.syntax.TextCursor;

/** Recognises a phrase that ends a typed game, such as {@code mate} and {@code White resigns}. */
final class ClosingPhrase {
    private static final int MAX_LENGTH = 100;
    private static final String WORD_END = "(?![\\p{L}\\d-])";
    private static final Pattern PHRASE = Pattern.compile(
            "(?:(?:white|black|and)\\h+)*+(?:(?:check|stale)?mates?|resign(?:s|ed)?|wins|won|loses|lost|drawn?)"
                    + WORD_END + "(?:,?\\h+\\p{L}++" + WORD_END + ")*+[.!]?",
            Pattern.CASE_INSENSITIVE);

    private ClosingPhrase() {}

    /** Returns the length of the phrase at the cursor, or 0. */
    static int lengthAt(TextCursor cursor) {
        return mayBeWord(cursor.peek(1), cursor.peek(2)) ? lengthIn(cursor.preview(MAX_LENGTH)) : 0;
    }

    static int lengthIn(String text) {
        if (text.length() < 3 || !mayBeWord(text.charAt(1), text.charAt(2))) {
            return 0;
        }
        Matcher phrase = PHRASE.matcher(text);
        return phrase.lookingAt() ? phrase.end() : 0;
    }

    /** A fast test that rules out most moves, such as O-O and Nf3, before the pattern is tried. */
    private static boolean mayBeWord(int second, int third) {
        return Character.isLetter(second) && Character.isLetter(third);
    }
}
