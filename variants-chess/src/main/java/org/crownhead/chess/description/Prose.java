package org.crownhead.chess.description;

import static org.crownhead.chess.rules.ChessRule.ANY_PIECE;
import static org.crownhead.chess.rules.ChessRule.HEIGHT;
import static org.crownhead.chess.rules.ChessRule.WIDTH;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.Region;
import org.crownhead.chess.rules.Sided;
import org.crownhead.chess.rules.Verdict;

/** The paragraphs of a description as they are written, and the phrases that they share. */
final class Prose {
    private static final int MAX_LISTED_SQUARES = 4;

    private final ChessRuleSet rules;
    private final List<String> paragraphs = new ArrayList<>();
    private final List<String> sentences = new ArrayList<>();

    Prose(ChessRuleSet rules) {
        this.rules = rules;
    }

    ChessRuleSet rules() {
        return rules;
    }

    <T> T get(ChessRule<T> rule) {
        return rules.get(rule);
    }

    /** Returns whether a rule is not as in chess. */
    boolean differs(ChessRule<?> rule) {
        return rules.changes().containsKey(rule.key());
    }

    /** Adds a sentence, whose {@code %s} stand for the values. */
    void say(String sentence, Object... values) {
        sentences.add(String.format(Locale.ROOT, sentence, values));
    }

    /** Adds a sentence if a rule is not as in chess. */
    void sayIf(ChessRule<?> rule, String sentence, Object... values) {
        if (differs(rule)) {
            say(sentence, values);
        }
    }

    void endParagraph() {
        if (!sentences.isEmpty()) {
            paragraphs.add(String.join(" ", sentences));
            sentences.clear();
        }
    }

    List<String> paragraphs() {
        return List.copyOf(paragraphs);
    }

    /** Returns such as "rank 8 (for Black, rank 1)". */
    String region(Sided<Region> regions) {
        return sided(regions, this::region);
    }

    /** Returns such as "a pawn or an amazon", in the order of the game's pieces. */
    String anyOf(Collection<String> names) {
        return choice(rules.pieceNames().stream().filter(names::contains).toList());
    }

    static String choice(List<String> names) {
        return names.isEmpty() ? "no piece" : or(names.stream().map(Prose::one).toList());
    }

    static <T> String sided(Sided<T> values, Function<T, String> words) {
        Sided<String> texts = values.map(words);
        return texts.white().equals(texts.black())
                ? texts.white()
                : texts.white() + " (for Black, " + texts.black() + ")";
    }

    /** Returns who a rule applies to, to begin a sentence. It applies to somebody. */
    static String who(Sided<Boolean> sides) {
        return sides.white() && sides.black() ? "A side" : sides.white() ? "White" : "Black";
    }

    static String one(String piece) {
        return piece.equals(ANY_PIECE) ? "any piece" : ("aeiou".indexOf(piece.charAt(0)) < 0 ? "a " : "an ") + piece;
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    static String verb(Verdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT);
    }

    static String file(int file) {
        return String.valueOf((char) ('a' + file));
    }

    static String or(List<String> items) {
        return join(items, " or ");
    }

    static String and(List<String> items) {
        return join(items, " and ");
    }

    private static String join(List<String> items, String beforeLast) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + beforeLast + items.get(last);
    }

    String region(Region region) {
        int width = get(WIDTH);
        int height = get(HEIGHT);
        int size = region.size(width, height);
        if (size == 0 || size == width * height) {
            return size == 0 ? "no square" : "any square";
        }
        List<Integer> squares = IntStream.range(0, width * height)
                .filter(square -> region.contains(square % width, square / width))
                .boxed()
                .toList();
        List<Integer> files = squares.stream()
                .map(square -> square % width)
                .distinct()
                .sorted()
                .toList();
        List<Integer> ranks =
                squares.stream().map(square -> square / width).distinct().toList();
        if (size == ranks.size() * width) {
            return "rank "
                    + or(ranks.stream().map(rank -> String.valueOf(rank + 1)).toList());
        }
        if (size == files.size() * height) {
            return "file " + or(files.stream().map(Prose::file).toList());
        }
        List<String> names = squares.stream()
                .map(square -> file(square % width) + (square / width + 1))
                .toList();
        return size > MAX_LISTED_SQUARES && size == span(files) * span(ranks)
                ? "the rectangle from " + names.get(0) + " to " + names.get(size - 1)
                : or(names);
    }

    private static int span(List<Integer> sorted) {
        return sorted.get(sorted.size() - 1) - sorted.get(0) + 1;
    }
}
