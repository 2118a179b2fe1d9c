package org.crownhead.draughts;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.MalformedMoveException;

/**
 * The squares that the text of a move names, whichever signs stand between them.
 *
 * @param origins where the move may begin: one square, or a whole file as in {@code cd4}
 * @param rest the other squares, at least one
 * @param claimsCapture whether it has a sign of a capture, which explains a refusal but never causes one
 */
record WrittenMove(long origins, List<Integer> rest, boolean claimsCapture) {
    private static final Pattern SQUARE = Pattern.compile("\\s*+[-:x]?\\s*+([a-w]\\d{0,2}+|\\d{1,3}+)(?!\\d)");
    private static final Pattern JUDGEMENT = Pattern.compile("[\\s!?*+#]*+");
    private static final int MOST_SQUARES = Moves.MOST_PIECES + 2;

    /** Reads a text, and offers {@code example} if it is no move. */
    static WrittenMove parse(String text, SquareNames names, Supplier<String> example) {
        String plain = Typography.plain(text).toLowerCase(Locale.ROOT);
        List<String> words = words(plain);
        if (words.size() < 2 || words.stream().skip(1).anyMatch(word -> word.charAt(word.length() - 1) > '9')) {
            throw new MalformedMoveException(text, "write it like " + example.get());
        }
        for (String word : words) {
            if (names.read(word) == 0) {
                throw new IllegalMoveException(text, names.whyNoSquare(word));
            }
        }
        return new WrittenMove(
                names.read(words.get(0)),
                words.stream()
                        .skip(1)
                        .map(word -> Long.numberOfTrailingZeros(names.read(word)))
                        .toList(),
                plain.contains("x") || plain.contains(":"));
    }

    int end() {
        return rest.get(rest.size() - 1);
    }

    /** Returns the squares between the two ends. */
    List<Integer> waypoints() {
        return rest.subList(0, rest.size() - 1);
    }

    /** Returns all the squares, given the first. */
    List<Integer> routeFrom(int origin) {
        List<Integer> route = new ArrayList<>(rest);
        route.add(0, origin);
        return route;
    }

    /** Splits a text into the names of squares, or returns none if it holds anything else. */
    private static List<String> words(String plain) {
        List<String> words = new ArrayList<>();
        Matcher square = SQUARE.matcher(plain);
        int at = 0;
        while (words.size() < MOST_SQUARES && square.region(at, plain.length()).lookingAt()) {
            if (at == 0 && square.start(1) > 0) {
                return List.of();
            }
            words.add(square.group(1));
            at = square.end();
        }
        return JUDGEMENT.matcher(plain).region(at, plain.length()).matches() ? words : List.of();
    }
}
