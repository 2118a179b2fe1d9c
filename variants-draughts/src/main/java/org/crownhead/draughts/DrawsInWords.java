package org.crownhead.draughts;

import static org.crownhead.draughts.RulesInWords.counted;

import java.util.ArrayList;
import java.util.List;
import org.crownhead.draughts.DrawCount.Ending;

/** Explains a game's draws in English, and marks those that are house rules. */
final class DrawsInWords {
    private DrawsInWords() {}

    static List<String> of(RuleSet rules) {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add("Every draw is automatic, but a win on the last move of a count stands. "
                + (rules.draws().threefold()
                        ? "The game is drawn when a position stands for the third time with the same side to move."
                        : "Repeating a position does not draw."));
        if (rules.draws().onePieceEach()) {
            paragraphs.add("It is drawn when each side has one piece left. "
                    + "House rule: not if the side to move must capture.");
        }
        for (DrawCount count : rules.draws().counts()) {
            if (count.ending() != Ending.LONE_KING_ON_LONG_DIAGONAL
                    || rules.board().hasLongDiagonal()) {
                paragraphs.add((count.houseRule() ? "House rule: it" : "It") + " is drawn after " + moves(count)
                        + ending(count) + ".");
            }
        }
        return paragraphs;
    }

    private static String moves(DrawCount count) {
        return counted(count.moves(), "move")
                + (count.loneKingMoves() ? " by the lone king" : " by each side")
                + switch (count.restartedBy()) {
                    case NOTHING -> "";
                    case CAPTURE -> " with no capture";
                    case CAPTURE_OR_CROWNING -> " with no capture and no crowning";
                    case CAPTURE_OR_ADVANCE -> " with no capture and no man advanced";
                    case CAPTURE_OR_MAN_MOVE -> " with no capture and no man moved";
                };
    }

    private static String ending(DrawCount count) {
        return switch (count.ending()) {
            case ANY -> count.isUnconditional() ? "" : " while the board holds " + material(count);
            case KINGS_ON_BOTH_SIDES -> " while both sides have kings and the board holds " + material(count);
            case LONE_KING -> " while a lone king faces " + material(count);
            case LONE_KING_ON_LONG_DIAGONAL ->
                " while a lone king has the long diagonal to itself and faces " + material(count);
        };
    }

    private static String material(DrawCount count) {
        int least = Math.max(count.minPieces(), count.minKings());
        int most = count.maxPieces();
        if (count.minKings() == most) {
            return counted(most, "king");
        }
        if (most == Long.SIZE && least == count.minKings()) {
            return least + " or more kings";
        }
        String pieces = most == Long.SIZE
                ? least + " or more pieces"
                : (least == most ? "" : least + (least + 1 == most ? " or " : " to ")) + counted(most, "piece");
        return count.minKings() == 0
                ? pieces
                : pieces + ", at least " + counted(count.minKings(), "king") + " among them";
    }
}
