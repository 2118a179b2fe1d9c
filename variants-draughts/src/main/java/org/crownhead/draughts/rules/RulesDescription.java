package org.crownhead.draughts.rules;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.crownhead.draughts.rules.DraughtsRuleSet.PlayingSquares;
import org.crownhead.draughts.rules.DraughtsRuleSet.Shape;

/** Describes a rule set in English. The text is generated, so that it always matches the rules in force. */
public final class RulesDescription {
    private RulesDescription() {}

    /**
     * Returns a short paragraph for each topic.
     *
     * @param start the starting position as a FEN
     */
    public static List<String> of(DraughtsRuleSet rules, Supplier<String> start) {
        List<String> paragraphs = new ArrayList<>(List.of(board(rules, start), men(rules)));
        if (!rules.crowningWins()) {
            paragraphs.add(kings(rules));
        }
        paragraphs.addAll(List.of(capturing(rules), priority(rules), crowning(rules), goal(rules)));
        paragraphs.addAll(DrawsDescription.of(rules));
        paragraphs.add(notation(rules));
        return paragraphs;
    }

    /** Ends the sentence "A man steps ...". */
    public static String manStep(DraughtsRuleSet rules) {
        return "one square " + directions(rules.men().step())
                + (rules.men().inLine()
                        ? ", or over an unbroken line of its own men in such a direction to the free square at its end"
                        : "");
    }

    /** Ends the sentence "A king moves ...". */
    public static String kingStep(DraughtsRuleSet rules) {
        return (rules.kings().flying() ? "any distance " : "one square ")
                + directions(rules.kings().step());
    }

    private static String kingLanding(DraughtsRuleSet rules) {
        String anywhere =
                "lands on any free square beyond, but must choose one from which it can capture again if there is one";
        return switch (rules.kings().landing()) {
            case ANYWHERE -> anywhere;
            case BEHIND_EACH_VICTIM -> "lands on the square directly behind it";
            case BEHIND_LAST_VICTIM -> anywhere + ". It must stop directly behind the last piece that it takes";
            case BEHIND_LAST_KING ->
                anywhere + ". If the last piece that it takes is a king, it must stop directly behind it";
        };
    }

    public static String kingLimit(DraughtsRuleSet rules) {
        return "one king may make at most " + plural(rules.kings().movesInARow(), "move")
                + " in a row without capturing while its owner has men";
    }

    static String plural(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static String board(DraughtsRuleSet rules, Supplier<String> start) {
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
        return "Play is on " + squares + " of a board " + shape.width() + " wide and " + shape.height() + " high. "
                + (shape.hasRows()
                        ? "Each side fills its " + rows + " with men. "
                        : "The game starts from " + start.get() + ". ")
                + rules.firstMove() + " moves first.";
    }

    private static String men(DraughtsRuleSet rules) {
        return "A man steps " + manStep(rules) + ". It captures "
                + directions(rules.men().capture())
                + (rules.men().capture().equals(DirectionGroup.DIAGONAL.directions) ? "," : "")
                + " by jumping an enemy piece next to it onto the free square beyond."
                + (rules.men().captureKings() ? "" : " A man may never capture a king.")
                + (crossesLightSquares(rules) ? " Along a rank or a file, only the dark squares count." : "");
    }

    private static boolean crossesLightSquares(DraughtsRuleSet rules) {
        Set<Direction> used = EnumSet.copyOf(rules.men().step());
        used.addAll(rules.men().capture());
        used.addAll(rules.kings().step());
        used.addAll(rules.kings().capture());
        return rules.board().squares() != PlayingSquares.ALL && !DirectionGroup.DIAGONAL.directions.containsAll(used);
    }

    private static String kings(DraughtsRuleSet rules) {
        DraughtsRuleSet.KingRules kings = rules.kings();
        String where = kings.capture().equals(kings.step()) ? "in the same directions" : directions(kings.capture());
        String how = kings.flying()
                ? ": it jumps one enemy piece at any distance and " + kingLanding(rules) + "."
                : ", with the same short jump as a man.";
        return "A king moves " + kingStep(rules) + ". It captures " + where + how
                + (kings.movesInARow() == 0 ? "" : " But " + kingLimit(rules) + ".");
    }

    private static String capturing(DraughtsRuleSet rules) {
        return (rules.capture().compulsory()
                        ? "Capturing is compulsory, and a capture"
                        : "Capturing is optional, but a capture once begun")
                + " goes on while it can, "
                + (rules.kings().turnBack() ? "and a king may turn straight back. " : "though never straight back. ")
                + switch (rules.capture().removal()) {
                    case AFTER_MOVE ->
                        "The pieces taken stay on the board until the move is over, and none may be jumped twice.";
                    case AT_ONCE -> "Each piece leaves the board as it is jumped, which may open the way to another.";
                };
    }

    private static String priority(DraughtsRuleSet rules) {
        List<String> criteria = new ArrayList<>();
        for (CaptureCriterion criterion : rules.capture().priority()) {
            criteria.add(criterion.words + (criterion == CaptureCriterion.BY_KING ? ", if there is one" : ""));
        }
        return criteria.isEmpty()
                ? "Of several captures you may choose any."
                : (rules.capture().compulsory() ? "You" : "If you capture, you") + " must choose a capture that "
                        + String.join("; among equals, one that ", criteria) + ".";
    }

    private static String crowning(DraughtsRuleSet rules) {
        return "A man that ends its move on the last row becomes a king. One that reaches it in a capture "
                + switch (rules.capture().lastRow()) {
                    case CONTINUE_AS_KING -> "is crowned at once, and goes on capturing as a king.";
                    case CONTINUE_AS_MAN -> "goes on as a man if it can, and is crowned only if it ends there.";
                    case STOP -> "is crowned, and its move ends.";
                };
    }

    private static String goal(DraughtsRuleSet rules) {
        return (rules.crowningWins() ? "The first side to crown a man wins. " : "")
                + "The side that has no move, because its pieces are all taken or blocked"
                + (rules.fewestPieces() > 1 ? " or it has fewer than " + rules.fewestPieces() + " left, " : ", ")
                + (rules.noMove() == DraughtsRuleSet.NoMove.WINS ? "wins." : "loses.");
    }

    private static String notation(DraughtsRuleSet rules) {
        String squares = switch (rules.notation().squares()) {
            case ALGEBRAIC -> "named by file and rank, from a1 at White's left";
            case NUMBERS -> "numbered row by row, from 1 at the left of Black's back row as White sees it";
            case NUMBERS_FROM_WHITE -> "numbered row by row, from 1 at the right of White's back row";
        };
        return "Squares are " + squares + ". A move is written by its two ends, with \"-\" between them, or \""
                + rules.notation().captureSign() + "\" for a capture.";
    }

    static String directions(Set<Direction> directions) {
        if (directions.size() == Direction.values().length) {
            return "in any of the eight directions";
        }
        Set<Direction> left = EnumSet.copyOf(directions);
        List<String> words = new ArrayList<>();
        for (DirectionGroup group : DirectionGroup.values()) {
            if (left.containsAll(group.directions)) {
                left.removeAll(group.directions);
                words.add(group.words);
            }
        }
        String last = words.remove(words.size() - 1);
        return words.isEmpty() ? last : String.join(", ", words) + " or " + last;
    }
}
