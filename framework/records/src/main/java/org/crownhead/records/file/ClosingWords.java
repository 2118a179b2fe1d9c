package org.crownhead.records.file;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the words with which people end a typed game, such as {@code mate} and {@code White resigns}. */
final class ClosingWords {
    private static final int LONGEST = 100;
    private static final String WORD_ENDS = "(?![\\p{L}\\d-])";
    private static final Pattern PHRASE = Pattern.compile(
            "(?:(?:white|black|and)\\h+)*+(?:(?:check|stale)?mates?|resign(?:s|ed)?|wins|won|loses|lost|drawn?)"
                    + WORD_ENDS + "(?:,?\\h+\\p{L}++" + WORD_ENDS + ")*+[.!]?",
            Pattern.CASE_INSENSITIVE);

    private ClosingWords() {}

    /** Returns the length of the closing words that come next, or 0. */
    static int lengthAt(Source source) {
        return mayBeWord(source.peek(1)) ? lengthIn(source.preview(LONGEST)) : 0;
    }

    static int lengthIn(String text) {
        if (text.length() < 2 || !mayBeWord(text.charAt(1))) {
            return 0;
        }
        Matcher phrase = PHRASE.matcher(text);
        return phrase.lookingAt() ? phrase.end() : 0;
    }

    /** Most moves, such as O-O and e8=Q, show by their second character that they are none, which spares the pattern. */
    private static boolean mayBeWord(int secondCharacter) {
        return Character.isLetter(secondCharacter);
    }
}
