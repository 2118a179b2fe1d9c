package org.crownhead.draughts;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.crownhead.draughts.RuleSet.Shape;
import org.crownhead.draughts.RuleSet.Squares;

/** Explains a set of rules in English, so that the explanation cannot drift from the game that is played. */
final class RulesInWords {
    private RulesInWords() {}

    /** Returns a short paragraph for each topic. */
    static List<String> of(RuleSet rules) {
        List<String> paragraphs = new ArrayList<>(List.of(
                board(rules),
                men(rules),
                kings(rules),
                capturing(rules),
                priority(rules),
                crowning(rules),
                goal(rules)));
        paragraphs.addAll(DrawsInWords.of(rules));
        paragraphs.add(notation(rules));
        return paragraphs;
    }

    /** Ends the sentence "A man steps ...". */
    static String manStep(RuleSet rules) {
        return "one square " + directions(rules.men().step());
    }

    /** Ends the sentence "A king moves ...". */
    static String kingStep(RuleSet rules) {
        return (rules.kings().flying() ? "any distance " : "one square ")
                + directions(rules.kings().step());
    }

    static String kingLimit(RuleSet rules) {
        return "one king may make at most " + counted(rules.kings().movesInARow(), "move")
                + " in a row without capturing while its owner has men";
    }

    static String counted(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static String board(RuleSet rules) {
        Shape shape = rules.board();
        String squares = switch (shape.squares()) {
            case ALL -> "every square";
            case DARK -> "the dark squares, a1 among them,";
            case DARK_MIRRORED -> "the dark squares, a1 not among them,";
        };
        int last = shape.firstRow() + shape.rows() - 1;
        String rows = shape.rows() == 1
                ? "row " + last
                : "rows " + shape.firstRow() + (shape.rows() == 2 ? " and " : " to ") + last;
        return "Play is on " + squares + " of a board " + shape.width() + " wide and " + shape.height()
                + " high. Each side fills its " + rows + " with men. " + rules.firstMove() + " moves first.";
    }

    private static String men(RuleSet rules) {
        return "A man steps " + manStep(rules) + ". It captures "
                + directions(rules.men().capture())
                + (rules.men().capture().equals(Heading.DIAGONAL.directions) ? "," : "")
                + " by jumping an enemy piece next to it onto the free square beyond."
                + (rules.men().captureKings() ? "" : " A man may never capture a king.")
                + (crossesLightSquares(rules) ? " Along a rank or a file, only the dark squares count." : "");
    }

    private static boolean crossesLightSquares(RuleSet rules) {
        Set<Direction> used = EnumSet.copyOf(rules.men().step());
        used.addAll(rules.men().capture());
        used.addAll(rules.kings().step());
        used.addAll(rules.kings().capture());
        return rules.board().squares() != Squares.ALL && !Heading.DIAGONAL.directions.containsAll(used);
    }

    private static String kings(RuleSet rules) {
        RuleSet.Kings kings = rules.kings();
        String where = kings.capture().equals(kings.step()) ? "in the same directions" : directions(kings.capture());
        String how = kings.flying()
                ? ": it jumps one enemy piece at any distance and lands on any free square beyond, but must choose one"
                        + " from which it can capture again if there is one."
                : ", with the same short jump as a man.";
        return "A king moves " + kingStep(rules) + ". It captures " + where + how
                + (kings.movesInARow() == 0 ? "" : " But " + kingLimit(rules) + ".");
    }

    private static String capturing(RuleSet rules) {
        return "Capturing is compulsory, and a capture goes on while it can, though never straight back. "
                + switch (rules.capture().removal()) {
                    case AFTER_MOVE ->
                        "The pieces taken stay on the board until the move is over, and none may be jumped twice.";
                    case AT_ONCE -> "Each piece leaves the board as it is jumped, which may open the way to another.";
                };
    }

    private static String priority(RuleSet rules) {
        List<String> criteria = new ArrayList<>();
        for (Criterion criterion : rules.capture().priority()) {
            criteria.add(criterion.words + (criterion == Criterion.BY_KING ? ", if there is one" : ""));
        }
        return criteria.isEmpty()
                ? "Of several captures you may choose any."
                : "You must choose a capture that " + String.join("; among equals, one that ", criteria) + ".";
    }

    private static String crowning(RuleSet rules) {
        return "A man that ends its move on the last row becomes a king. One that reaches it in a capture "
                + switch (rules.capture().lastRow()) {
                    case CONTINUE_AS_KING -> "is crowned at once, and goes on capturing as a king.";
                    case CONTINUE_AS_MAN -> "goes on as a man if it can, and is crowned only if it ends there.";
                    case STOP -> "is crowned, and its move ends.";
                };
    }

    private static String goal(RuleSet rules) {
        return "The side that has no move, because its pieces are all taken or blocked, "
                + (rules.noMove() == RuleSet.NoMove.WINS ? "wins." : "loses.");
    }

    private static String notation(RuleSet rules) {
        String squares = switch (rules.notation().squares()) {
            case ALGEBRAIC -> "named by file and rank, from a1 at White's left";
            case NUMBERS -> "numbered row by row, from 1 at the left of Black's back row as White sees it";
            case NUMBERS_FROM_WHITE -> "numbered row by row, from 1 at the right of White's back row";
        };
        return "Squares are " + squares + ". A move is written by its two ends, with \"-\" between them, or \""
                + rules.notation().captureSign() + "\" for a capture.";
    }

    private static String directions(Set<Direction> directions) {
        if (directions.size() == Direction.values().length) {
            return "in any of the eight directions";
        }
        Set<Direction> left = EnumSet.copyOf(directions);
        List<String> words = new ArrayList<>();
        for (Heading heading : Heading.values()) {
            if (left.containsAll(heading.directions)) {
                left.removeAll(heading.directions);
                words.add(heading.words);
            }
        }
        String last = words.remove(words.size() - 1);
        return words.isEmpty() ? last : String.join(", ", words) + " or " + last;
    }
}
