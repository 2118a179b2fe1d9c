package org.crownhead.spi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The defaults of {@link Notation}: finding a move by comparing the input with each legal one. */
final class MoveMatching {
    private static final Pattern SIGNS = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\d)x(?=[a-z]\\d)");
    private static final Pattern SQUARES = Pattern.compile("[a-z]?\\d+([a-z]\\d+)*[a-z]?|[a-z]|pass");
    private static final int EXAMPLES = 8;

    private MoveMatching() {}

    static <B extends Board> long byText(Notation<B> notation, B board, MoveList legal, String text) {
        String wanted = essence(text);
        List<Long> fits = new ArrayList<>();
        for (long move : legal.toArray()) {
            String written = notation.writeMove(board, move);
            String forEngines = notation.writeEngineMove(board, move);
            if (written.equals(text) || forEngines.equals(text)) {
                return move;
            }
            if (!wanted.isEmpty()
                    && (essence(written).equals(wanted) || essence(forEngines).equals(wanted))) {
                fits.add(move);
            }
        }
        if (fits.size() == 1) {
            return fits.get(0);
        }
        if (fits.size() > 1) {
            throw new AmbiguousMoveException(
                    text,
                    fits.stream().map(move -> notation.writeMove(board, move)).toList());
        }
        String advice = examples(notation, board, legal, wanted);
        throw SQUARES.matcher(wanted).matches()
                ? new IllegalMoveException(text, advice)
                : new MalformedMoveException(text, advice);
    }

    static <B extends Board> Continuations byRoute(
            Notation<B> notation, B board, Layout layout, MoveList legal, List<Integer> clicked) {
        Set<Integer> next = new TreeSet<>();
        List<Long> complete = new ArrayList<>();
        for (long move : legal.toArray()) {
            List<Integer> route = notation.route(board, layout, move);
            if (route.equals(clicked)) {
                complete.add(move);
            } else if (route.size() > clicked.size()
                    && route.subList(0, clicked.size()).equals(clicked)) {
                next.add(route.get(clicked.size()));
            }
        }
        return new Continuations(List.copyOf(next), complete);
    }

    private static String essence(String text) {
        return SIGNS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** Offers the moves that begin most like the input, since there may be thousands. */
    private static <B extends Board> String examples(Notation<B> notation, B board, MoveList legal, String wanted) {
        if (legal.isEmpty()) {
            return "there are no moves";
        }
        return Arrays.stream(legal.toArray())
                .mapToObj(move -> notation.writeMove(board, move))
                .sorted(Comparator.comparingInt(move -> -sharedStart(essence(move), wanted)))
                .limit(EXAMPLES)
                .collect(Collectors.joining(
                        ", ", legal.size() > EXAMPLES ? "the moves include " : "the moves are ", ""));
    }

    private static int sharedStart(String one, String other) {
        int differs = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return differs < 0 ? one.length() : differs;
    }
}
