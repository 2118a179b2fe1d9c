package org.crownhead.records.file;

import java.util.Set;
import org.crownhead.records.Result;

/** Says where a word among the moves of PGN or PDN ends, and which words are not moves, without knowing the variant. */
final class Words {
    private static final String DELIMITERS = "{}()[];$*\"";
    private static final String SEPARATORS = "-x:×–—−х";
    private static final int WIDEST_GAP = 8;
    private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "@@@@", "0000", "<>");
    /** Marks that say nothing that the position does not, and the dashes that stand where no move was recorded. */
    private static final Set<String> FILLERS = Set.of("", "+", "++", "#", "e.p", "e.p.+", "e.p.#", "ep", "-", "–", "—");

    private Words() {}

    /**
     * Returns where the word that begins so far ahead ends. It takes in the gaps of {@code d6 : b4} and {@code 1- 7}.
     */
    static int endOfWord(Source source, int from) {
        int end = endOfRun(source, from);
        while (end > from) {
            int last = source.peek(end - 1);
            int next = endOfGap(source, end);
            if (isFigure(last) && isSeparator(source.peek(next))) {
                next = endOfGap(source, next + 1);
            } else if (!isSeparator(last) || end == from + 1 || !isFigure(source.peek(end - 2))) {
                break;
            }
            if (!isSquare(source, next)) {
                break;
            }
            end = endOfRun(source, next);
        }
        return end;
    }

    /** Returns a word without its gaps, and without the punctuation of a sentence after it. */
    static String clean(String word) {
        int end = word.length();
        while (end > 0 && (word.charAt(end - 1) == ',' || isDot(word.charAt(end - 1)))) {
            end--;
        }
        for (int i = 0; i < end; i++) {
            if (Source.isSpace(word.charAt(i))) {
                StringBuilder joined = new StringBuilder();
                word.chars().limit(end).filter(c -> !Source.isSpace(c)).forEach(c -> joined.append((char) c));
                return joined.toString();
            }
        }
        return word.substring(0, end);
    }

    /** Recognises most moves at a glance: from a letter to a digit other than 0, a word can be nothing else. */
    static boolean isOrdinaryMove(String word) {
        int end = word.length() - (word.endsWith("+") ? 1 : 0);
        return end > 0 && word.charAt(end - 1) > '0' && word.charAt(end - 1) <= '9' && isAsciiLetter(word.charAt(0));
    }

    static boolean isResult(String word) {
        return !word.isEmpty()
                && (word.charAt(0) == '½' || (word.charAt(0) >= '0' && word.charAt(0) <= '2'))
                && Result.isResult(word);
    }

    static boolean isNullMove(String word) {
        return NULL_MOVES.contains(word);
    }

    static boolean isFiller(String word) {
        return FILLERS.contains(word);
    }

    /** Returns whether a move, written as it is, would be read as that move and no more, whatever stands around it. */
    static boolean isPlainMove(String move) {
        for (int i = 0; i < move.length(); i++) {
            if (endsWord(move.charAt(i)) || isDot(move.charAt(i))) {
                return false;
            }
        }
        return !isFiller(move)
                && !isNullMove(move)
                && !isResult(move)
                && ClosingWords.lengthIn(move) == 0
                && move.charAt(0) != '%'
                && !isSeparator(move.charAt(0))
                && !isSeparator(move.charAt(move.length() - 1))
                && !move.endsWith(",")
                && Signs.of(move).glyphs().isEmpty();
    }

    static int endOfDigits(Source source, int from) {
        int end = from;
        while (isDigit(source.peek(end))) {
            end++;
        }
        return end;
    }

    static int endOfGap(Source source, int from) {
        int end = from;
        while (end - from < WIDEST_GAP && Source.isSpace(source.peek(end))) {
            end++;
        }
        return end;
    }

    static boolean isDot(int c) {
        return c == '.' || c == '…';
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean endsWord(int c) {
        return !isAsciiLetter(c) && !isDigit(c) && (c == Source.END || Source.isSpace(c) || DELIMITERS.indexOf(c) >= 0);
    }

    /** A single letter in parentheses, as in {@code e8(Q)}, belongs to the word before it. */
    private static int endOfRun(Source source, int from) {
        int end = from;
        while (!endsWord(source.peek(end))) {
            end++;
        }
        boolean goesOn = end > from
                && source.peek(end) == '('
                && Character.isLetter(source.peek(end + 1))
                && source.peek(end + 2) == ')';
        if (goesOn) {
            end += source.peek(end + 3) == '+' || source.peek(end + 3) == '#' ? 4 : 3;
        }
        return end;
    }

    private static boolean isSquare(Source source, int at) {
        int c = source.peek(at);
        return isFigure(c) || (Character.isLetter(c) && isDigit(source.peek(at + 1)));
    }

    private static boolean isSeparator(int c) {
        return c == '-' || c == 'x' || c == ':' || (c > '~' && SEPARATORS.indexOf(c) >= 0);
    }

    private static boolean isFigure(int c) {
        return isDigit(c) || c == '½';
    }

    private static boolean isAsciiLetter(int c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }
}
