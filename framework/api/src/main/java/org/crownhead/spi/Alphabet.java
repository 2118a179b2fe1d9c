package org.crownhead.spi;

import java.util.List;

/**
 * A language's letters for the pieces in the text of moves.
 *
 * @param language its two-letter code
 * @param standard the letters that the variant's {@link Notation} uses
 * @param national what the language has for each of them, in the same order
 */
public record Alphabet(String language, List<String> standard, List<String> national) {
    public Alphabet {
        standard = List.copyOf(standard);
        national = List.copyOf(national);
        if (standard.size() != national.size() || standard.contains("") || national.contains("")) {
            throw new IllegalArgumentException(language + " needs a letter for each of " + standard);
        }
    }

    /** Rewrites a move from the standard letters into this language's. */
    public String write(String move) {
        return translate(move, standard, national);
    }

    /** Rewrites a move from this language's letters into the standard ones. */
    public String read(String move) {
        return translate(move, national, standard);
    }

    private static String translate(String move, List<String> from, List<String> to) {
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < move.length()) {
            int letter = longestAt(move, at, from);
            text.append(letter < 0 ? move.substring(at, at + 1) : to.get(letter));
            at += letter < 0 ? 1 : from.get(letter).length();
        }
        return text.toString();
    }

    private static int longestAt(String move, int at, List<String> letters) {
        int longest = -1;
        for (int i = 0; i < letters.size(); i++) {
            if (move.startsWith(letters.get(i), at)
                    && (longest < 0
                            || letters.get(i).length() > letters.get(longest).length())) {
                longest = i;
            }
        }
        return longest;
    }
}
