package org.crownhead.chess.description;

import static org.crownhead.chess.rules.ChessRule.PIECES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.crownhead.chess.rules.Betza;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.Movement;
import org.crownhead.chess.rules.PieceType;
import org.crownhead.spi.PieceDiagram;

/** Draws in text how the pieces of a rule set move, where that is not as in chess. */
public final class PieceDiagrams {
    /** What a square of a diagram shows. */
    private enum Mark {
        EMPTY('.', ""),
        BOTH('*', "moves or captures"),
        MOVE('o', "only moves"),
        CAPTURE('x', "only captures"),
        INITIAL('+', "an initial move"),
        HURDLE('#', "a piece to hop over");

        private final char sign;
        private final String meaning;

        Mark(char sign, String meaning) {
            this.sign = sign;
            this.meaning = meaning;
        }

        static Mark of(Movement way) {
            return way.initial() ? INITIAL : !way.captures() ? MOVE : way.moves() ? BOTH : CAPTURE;
        }

        Mark plus(Mark other) {
            if (this == EMPTY || this == INITIAL) {
                return other;
            }
            return this == other || this == HURDLE || other == INITIAL ? this : BOTH;
        }
    }

    private static final int HURDLE_DISTANCE = 2;
    /** Far enough to tell a rider from a leaper, and a hopper from a grasshopper. */
    private static final int RIDER_REACH = 4;

    private final int radius;
    private final Mark[][] marks;

    private PieceDiagrams(List<Movement> ways) {
        radius = ways.stream().mapToInt(PieceDiagrams::reach).reduce(2, Math::max);
        marks = new Mark[2 * radius + 1][2 * radius + 1];
        Arrays.stream(marks).forEach(row -> Arrays.fill(row, Mark.EMPTY));
        ways.stream()
                .filter(PieceDiagrams::hops)
                .forEach(way -> marks[radius - HURDLE_DISTANCE * way.ranks()][radius + HURDLE_DISTANCE * way.files()] =
                        Mark.HURDLE);
        ways.forEach(this::mark);
    }

    public static List<PieceDiagram> of(ChessRuleSet rules) {
        return rules.get(PIECES).stream()
                .filter(piece -> isUnusual(piece) && !piece.betza().isBlank())
                .map(piece -> new PieceDiagrams(Betza.parse(piece.betza())).draw(piece))
                .toList();
    }

    /** Returns whether chess lacks a piece, or has it move in another way. */
    static boolean isUnusual(PieceType piece) {
        int role = ChessRuleSet.FIDE.typeOf(piece.name());
        return role < 0 || !PIECES.standard().get(role).betza().equals(piece.betza());
    }

    static boolean hops(Movement way) {
        return way.path() == Movement.Path.HOPPER || way.path() == Movement.Path.GRASSHOPPER;
    }

    private static int reach(Movement way) {
        int step = Math.max(Math.abs(way.files()), Math.abs(way.ranks()));
        return step == 1 && way.range() != Movement.UNLIMITED ? way.range() : Math.min(step * way.range(), RIDER_REACH);
    }

    private void mark(Movement way) {
        int last = way.path() == Movement.Path.GRASSHOPPER ? HURDLE_DISTANCE + 1 : way.range();
        for (int step = hops(way) ? HURDLE_DISTANCE + 1 : 1; step <= last; step++) {
            int row = radius - step * way.ranks();
            int column = radius + step * way.files();
            if (Math.min(row, column) < 0
                    || Math.max(row, column) >= marks.length
                    || marks[row][column] == Mark.HURDLE) {
                return;
            }
            marks[row][column] = marks[row][column].plus(Mark.of(way));
        }
    }

    private PieceDiagram draw(PieceType piece) {
        List<String> rows = new ArrayList<>();
        Set<Mark> used = new TreeSet<>();
        for (int row = 0; row < marks.length; row++) {
            List<String> signs = new ArrayList<>();
            for (int column = 0; column < marks.length; column++) {
                signs.add(String.valueOf(row == radius && column == radius ? piece.letter() : marks[row][column].sign));
                used.add(marks[row][column]);
            }
            rows.add(String.join(" ", signs));
        }
        used.remove(Mark.EMPTY);
        return new PieceDiagram(
                piece.name(),
                rows,
                used.stream().map(mark -> mark.sign + " " + mark.meaning).collect(Collectors.joining(", ")));
    }
}
