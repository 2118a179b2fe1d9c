package org.crownhead.draughts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.crownhead.spi.Layout;

/** Generates random rule files and positions. */
final class RandomRules {
    private static final List<String> DIRECTION_GROUPS = List.of(
            "orthogonal", "forward", "sideways", "backward", "diagonal", "diagonal-forward", "diagonal-backward");
    private static final List<String> CRITERIA =
            List.of("most-pieces", "most-kings", "highest-value", "by-king", "kings-earliest");

    private final Random random;

    RandomRules(Random random) {
        this.random = random;
    }

    /** Returns rules on a board of any size. */
    String ruleFile() {
        return ruleFile(random.nextInt(3) == 0 ? largeBoard() : smallBoard());
    }

    /** Returns rules on a board that fits 64 bits. */
    String smallRuleFile() {
        return ruleFile(smallBoard());
    }

    /** Returns rules under which flying kings take the most pieces, and remove each at once. */
    String longestCaptureRuleFile() {
        return """
                {'id': 'random', 'board': %s, 'men': {'step': ['diagonal-forward'], 'capture': [%s]},
                 'kings': {'flying': true, 'step': ['diagonal'], 'capture': [%s], 'turnBack': %s},
                 'capture': {'priority': [%s], 'removal': 'at-once', 'lastRow': 'continue-as-king'}}
                """.formatted(
                        oneOf(board(8, 8, "all"), board(10, 6, "all"), board(6, 10, "all"), board(10, 10, "dark")),
                        someOf(DIRECTION_GROUPS, 1),
                        someOf(DIRECTION_GROUPS, 1),
                        random.nextBoolean(),
                        oneOf("'most-pieces'", "'most-pieces','by-king'", "'by-king','most-pieces'"));
    }

    /** Returns rules under which men capture along two axes only. */
    String twoAxesRuleFile() {
        boolean atOnce = random.nextInt(3) == 0;
        return """
                {'id': 'random', 'board': %s, %s,
                 'men': {'step': ['diagonal-forward'], 'capture': [%s], 'captureKings': %s},
                 'capture': {'priority': [%s], 'removal': '%s', 'lastRow': '%s'}}
                """.formatted(
                        smallBoard(),
                        kings(atOnce),
                        oneOf("'diagonal'", "'diagonal-forward'", "'orthogonal'", "'forward','sideways'"),
                        random.nextBoolean(),
                        random.nextBoolean() ? "" : someOf(CRITERIA, 1),
                        atOnce ? "at-once" : "after-move",
                        oneOf("continue-as-king", "continue-as-king", "continue-as-man", "stop"));
    }

    private String ruleFile(String board) {
        boolean crowningWins = random.nextInt(12) == 0;
        boolean atOnce = random.nextBoolean();
        return """
                {'id': 'random', 'board': %s, 'firstMove': '%s', 'noMove': '%s', %s,
                 'men': {'step': [%s], 'capture': [%s], 'captureKings': %s, 'inLine': %s},
                 'capture': {'compulsory': %s, 'priority': [%s], 'removal': '%s', 'lastRow': '%s'},
                 'draws': {'threefold': %s, 'onePieceEach': %s}, 'notation': {'squares': '%s'}}
                """.formatted(
                        board,
                        oneOf("white", "black"),
                        oneOf("loses", "wins"),
                        crowningWins ? "'crowningWins': true" : kings(atOnce),
                        oneOf("'diagonal-forward'", "'forward','sideways'", "'forward','sideways','diagonal-forward'"),
                        someOf(DIRECTION_GROUPS, 1),
                        random.nextInt(4) > 0,
                        random.nextInt(3) == 0,
                        random.nextInt(4) > 0,
                        someOf(CRITERIA, 0),
                        atOnce ? "at-once" : "after-move",
                        oneOf(crowningWins ? "stop" : "continue-as-king", "continue-as-man", "stop"),
                        random.nextBoolean(),
                        random.nextBoolean(),
                        oneOf("algebraic", "numbers", "numbers-from-white"));
    }

    private String kings(boolean atOnce) {
        boolean flying = random.nextInt(3) > 0;
        return "'kings': {'flying': %s, 'step': [%s], 'capture': [%s], 'movesInARow': %s, 'landing': '%s', 'turnBack': %s}"
                .formatted(
                        flying,
                        someOf(DIRECTION_GROUPS, 1),
                        someOf(DIRECTION_GROUPS, 1),
                        oneOf("0", "0", "1", "3"),
                        flying && random.nextBoolean()
                                ? oneOf("behind-each-victim", "behind-last-victim", "behind-last-king")
                                : "anywhere",
                        flying && atOnce && random.nextBoolean());
    }

    /** Returns a position with few enough enemies that every route can be listed. */
    String position(Layout layout) {
        List<Integer> cells = new ArrayList<>(IntStream.range(0, layout.squares())
                .filter(layout::isPlayable)
                .boxed()
                .toList());
        // On a large board the pieces keep to a band of rows, or they would seldom meet.
        int band = Math.min(cells.size(), 64);
        int first = Math.max(0, Math.min(cells.size() - band, random.nextInt(cells.size()) - band / 2));
        cells = cells.subList(first, first + band);
        Collections.shuffle(cells, random);
        int movers = 1 + random.nextInt(Math.min(5, cells.size() / 3));
        int enemies = Math.min(3 + random.nextInt(9), cells.size() / 3);
        String own = pieces(layout, cells.subList(0, movers));
        String other = pieces(layout, cells.subList(movers, movers + enemies));
        return random.nextBoolean() ? "W:W" + own + ":B" + other : "B:W" + other + ":B" + own;
    }

    private String largeBoard() {
        int width = 9 + random.nextInt(random.nextInt(4) == 0 ? 15 : 6);
        return board(width, 14 * 14 / width - random.nextInt(2), oneOf("dark", "dark-mirrored", "all"));
    }

    private String smallBoard() {
        return switch (random.nextInt(6)) {
            case 0 -> board(10, 10, "dark");
            case 1 -> board(8, 8, "all");
            default -> {
                String squares = oneOf("dark", "dark-mirrored", "all");
                int bits = squares.equals("all") ? 64 : 128;
                int width = 3 + random.nextInt(random.nextInt(4) == 0 ? 19 : 9);
                int highest = Math.min(23, bits / (squares.equals("all") ? width : width | 1));
                yield board(width, random.nextBoolean() ? highest : 3 + random.nextInt(highest - 2), squares);
            }
        };
    }

    private static String board(int width, int height, String squares) {
        return "{'width': " + width + ", 'height': " + height + ", 'squares': '" + squares + "', 'rows': 1}";
    }

    private String pieces(Layout layout, List<Integer> cells) {
        StringJoiner pieces = new StringJoiner(",");
        cells.forEach(cell -> pieces.add(oneOf("K", "", "") + layout.name(cell)));
        return pieces.toString();
    }

    private String oneOf(String... words) {
        return words[random.nextInt(words.length)];
    }

    private String someOf(List<String> words, int fewest) {
        List<String> shuffled = new ArrayList<>(words);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, fewest + random.nextInt(words.size() + 1 - fewest)).stream()
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(","));
    }
}
