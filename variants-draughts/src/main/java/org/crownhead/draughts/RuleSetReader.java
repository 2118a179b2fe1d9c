package org.crownhead.draughts;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.crownhead.draughts.DrawCount.Ending;
import org.crownhead.draughts.DrawCount.Restart;
import org.crownhead.draughts.RuleSet.Capturing;
import org.crownhead.draughts.RuleSet.Draws;
import org.crownhead.draughts.RuleSet.Kings;
import org.crownhead.draughts.RuleSet.LastRow;
import org.crownhead.draughts.RuleSet.Men;
import org.crownhead.draughts.RuleSet.Naming;
import org.crownhead.draughts.RuleSet.NoMove;
import org.crownhead.draughts.RuleSet.Removal;
import org.crownhead.draughts.RuleSet.Shape;
import org.crownhead.draughts.RuleSet.Spelling;
import org.crownhead.draughts.RuleSet.Squares;
import org.crownhead.spi.Side;

/** Lays the rules that a file states over those that it inherits, and refuses any that would not make a game. */
final class RuleSetReader {
    /** The rules of a file that extends none. */
    static final RuleSet DEFAULTS = new RuleSet(
            new Shape(8, 8, Squares.DARK, 3, 1),
            Side.WHITE,
            NoMove.LOSES,
            new Men(Heading.DIAGONAL_FORWARD.directions, Heading.DIAGONAL_FORWARD.directions, true),
            new Kings(false, Heading.DIAGONAL.directions, Heading.DIAGONAL.directions, 0),
            new Capturing(List.of(), Removal.AFTER_MOVE, LastRow.STOP),
            new Draws(
                    true,
                    false,
                    List.of(new DrawCount(50, Restart.CAPTURE_OR_ADVANCE, Ending.ANY, 1, Long.SIZE, 0, false, true))),
            new Spelling(Naming.ALGEBRAIC, "x", false));

    private static final int SHORTEST_SIDE = 3;

    /** Files run from a to w, because x is the sign of a capture. */
    private static final int LONGEST_SIDE = 'w' - 'a' + 1;

    private static final int LONGEST_COUNT = 200;
    private static final int MOST_COUNTS = 16;

    private RuleSetReader() {}

    static RuleSet read(JsonValue root, RuleSet base) {
        Men men = men(root.get("men"), base.men());
        return new RuleSet(
                board(root.get("board"), base.board()),
                root.get("firstMove").choiceOr(base.firstMove(), Side.values()),
                root.get("noMove").choiceOr(base.noMove(), NoMove.values()),
                men,
                kings(root.get("kings"), base.kings()),
                capture(root.get("capture"), base.capture()),
                draws(root.get("draws"), base.draws(), men),
                notation(root.get("notation"), base.notation()));
    }

    private static Shape board(JsonValue json, Shape base) {
        json.object("width", "height", "squares", "rows", "firstRow");
        Shape shape = new Shape(
                json.get("width").numberOr(base.width(), SHORTEST_SIDE, LONGEST_SIDE),
                json.get("height").numberOr(base.height(), SHORTEST_SIDE, LONGEST_SIDE),
                json.get("squares").choiceOr(base.squares(), Squares.values()),
                json.get("rows").numberOr(base.rows(), 1, LONGEST_SIDE / 2),
                json.get("firstRow").numberOr(base.firstRow(), 1, LONGEST_SIDE / 2));
        if (!Geometry.fits(shape)) {
            throw json.refuse(shape.width() + " by " + shape.height() + " does not fit the 64 bits of a bitboard: "
                    + (shape.squares() == Squares.ALL
                            ? "with all squares in use, width times height may be at most 64"
                            : "on dark squares, the width rounded up to an odd number, times the height, may be at most"
                                    + " 128, as in 10 by 10 or 11 by 11"));
        }
        int reach = shape.firstRow() - 1 + shape.rows();
        if (2 * reach >= shape.height()) {
            throw json.get("rows")
                    .refuse("the men would reach row " + reach + " and leave no row free between the sides; on a board "
                            + shape.height() + " high they may reach row " + (shape.height() - 1) / 2);
        }
        return shape;
    }

    private static Men men(JsonValue json, Men base) {
        json.object("step", "capture", "captureKings");
        Set<Direction> step = directions(json.get("step"), base.step());
        if (step.contains(Direction.SOUTH) || step.contains(Direction.SOUTH_EAST)) {
            throw json.get("step")
                    .refuse("a man never steps backward; allowed are \"forward\", \"sideways\", \"diagonal-forward\"");
        }
        if (!step.contains(Direction.NORTH) && !step.contains(Direction.NORTH_EAST)) {
            throw json.get("step").refuse("a man must be able to advance; add \"forward\" or \"diagonal-forward\"");
        }
        return new Men(
                step,
                directions(json.get("capture"), base.capture()),
                json.get("captureKings").flagOr(base.captureKings()));
    }

    private static Kings kings(JsonValue json, Kings base) {
        json.object("flying", "step", "capture", "movesInARow");
        return new Kings(
                json.get("flying").flagOr(base.flying()),
                directions(json.get("step"), base.step()),
                directions(json.get("capture"), base.capture()),
                json.get("movesInARow").numberOr(base.movesInARow(), 0, LONGEST_COUNT));
    }

    private static Set<Direction> directions(JsonValue json, Set<Direction> base) {
        if (!json.isGiven()) {
            return base;
        }
        List<Heading> headings = json.choices(Heading.values());
        if (headings.isEmpty()) {
            throw json.mustBe("a list of at least one direction, such as [\"diagonal-forward\"]");
        }
        return Heading.directionsOf(headings);
    }

    private static Capturing capture(JsonValue json, Capturing base) {
        json.object("priority", "removal", "lastRow");
        return new Capturing(
                json.get("priority").isGiven() ? json.get("priority").choices(Criterion.values()) : base.priority(),
                json.get("removal").choiceOr(base.removal(), Removal.values()),
                json.get("lastRow").choiceOr(base.lastRow(), LastRow.values()));
    }

    private static Draws draws(JsonValue json, Draws base, Men men) {
        json.object("threefold", "onePieceEach", "counts");
        JsonValue listed = json.get("counts");
        List<DrawCount> counts = new ArrayList<>(listed.isGiven() ? List.of() : base.counts());
        for (JsonValue count : listed.list("counts")) {
            counts.add(count(count));
        }
        if (counts.size() > MOST_COUNTS) {
            throw listed.refuse("has " + counts.size() + " counts; the limit is " + MOST_COUNTS);
        }
        if (!endsEveryGame(counts, men)) {
            throw listed.refuse("a game could go on without end; it needs a count that runs in any position"
                    + (men.step().contains(Direction.EAST) ? " and that a man's step sideways does not restart" : "")
                    + ", such as {\"moves\": 50, \"restartedBy\": \"capture-or-advance\"}");
        }
        return new Draws(
                json.get("threefold").flagOr(base.threefold()),
                json.get("onePieceEach").flagOr(base.onePieceEach()),
                List.copyOf(counts));
    }

    /** Captures and advances run out, but steps sideways do not. */
    private static boolean endsEveryGame(List<DrawCount> counts, Men men) {
        for (DrawCount count : counts) {
            if (count.isUnconditional()
                    && !(count.restartedBy() == Restart.CAPTURE_OR_MAN_MOVE
                            && men.step().contains(Direction.EAST))) {
                return true;
            }
        }
        return false;
    }

    private static DrawCount count(JsonValue json) {
        json.object(
                "moves", "restartedBy", "ending", "minPieces", "maxPieces", "minKings", "loneKingMoves", "houseRule");
        DrawCount count = new DrawCount(
                json.get("moves").number(1, LONGEST_COUNT),
                json.get("restartedBy").choiceOr(Restart.NOTHING, Restart.values()),
                json.get("ending").choiceOr(Ending.ANY, Ending.values()),
                json.get("minPieces").numberOr(1, 1, Long.SIZE),
                json.get("maxPieces").numberOr(Long.SIZE, 1, Long.SIZE),
                json.get("minKings").numberOr(0, 0, Long.SIZE),
                json.get("loneKingMoves").flagOr(false),
                json.get("houseRule").flagOr(false));
        int least = Math.max(count.minPieces(), count.minKings());
        if (count.maxPieces() < least) {
            throw json.get("maxPieces").mustBe("at least " + least + ", as \"minPieces\" or \"minKings\" is");
        }
        if (count.maxPieces() < 2 && !count.ending().hasLoneKing()) {
            throw json.get("maxPieces").mustBe("at least 2, since it counts the pieces of both sides");
        }
        if (count.loneKingMoves() && !count.ending().hasLoneKing()) {
            throw json.get("loneKingMoves").refuse("needs an \"ending\" with a lone king, such as \"lone-king\"");
        }
        return count;
    }

    private static Spelling notation(JsonValue json, Spelling base) {
        json.object("squares", "captureSign", "win");
        JsonValue sign = json.get("captureSign");
        JsonValue win = json.get("win");
        return new Spelling(
                json.get("squares").choiceOr(base.squares(), Naming.values()),
                sign.isGiven() ? sign.word(List.of("x", ":")) : base.captureSign(),
                win.isGiven() ? win.word(List.of("1-0", "2-0")).equals("2-0") : base.twoPointWin());
    }
}
