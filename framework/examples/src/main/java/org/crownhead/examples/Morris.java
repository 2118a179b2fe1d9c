package org.crownhead.examples;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.game.Illustration;
import org.crownhead.grid.GridBoard;
import org.crownhead.grid.GridMove;
import org.crownhead.grid.GridNotation;
import org.crownhead.grid.GridVariant;
import org.crownhead.spi.Board;
import org.crownhead.spi.EndCondition;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;
import org.jspecify.annotations.Nullable;

/** Nine Men's Morris as a {@link GridVariant}: points on lines, men in hand, and a third square for the man taken. */
public final class Morris extends GridVariant {
    private static final String LINES =
            "a1 d1 g1, b2 d2 f2, c3 d3 e3, a4 b4 c4, e4 f4 g4, c5 d5 e5, b6 d6 f6, a7 d7 g7,"
                    + "a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3, d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7";
    // A side's man is the piece with that side's ordinal.
    private static final Layout LAYOUT = Layout.of(
                    7, 7, List.of(new Piece(Side.WHITE, "man", 'O', "●"), new Piece(Side.BLACK, "man", 'x', "●")))
            .withLines(LINES.split(","))
            .withHands(List.of(0, 1));
    private static final int[] NONE = {};
    private static final int[][] NEIGHBOURS = LAYOUT.neighbours();
    private static final int[] POINTS =
            IntStream.range(0, LAYOUT.squares()).filter(LAYOUT::isPlayable).toArray();
    /** For each point, the other two points of each line through it. */
    private static final int[][][] MILL_PARTNERS = IntStream.range(0, LAYOUT.squares())
            .mapToObj(point -> LAYOUT.lines().stream()
                    .filter(line -> line.contains(point))
                    .map(line -> line.stream()
                            .mapToInt(other -> other)
                            .filter(other -> other != point)
                            .toArray())
                    .toArray(int[][]::new))
            .toArray(int[][][]::new);

    public Morris() {
        super(
                VariantInfo.of(
                        "morris",
                        "Nine Men's Morris",
                        "Put three men in a row to take an enemy man.",
                        "Each side places its nine men, and then moves them along the lines. With three left, they fly anywhere.",
                        "Three on a line are a mill. Making one takes an enemy man, from a mill only if all are in mills.",
                        "A side with two men or no move loses. A third repetition, or fifty moves without a mill, draws."),
                LAYOUT,
                Side.WHITE);
    }

    @Override
    protected void setUp(GridBoard board) {
        LAYOUT.handPieces().forEach(man -> board.addToHand(man, 9));
    }

    @Override
    public void generate(GridBoard board, MoveList moves) {
        addMoves(board, moves, true);
    }

    /** Lets the search follow mills to their end. */
    @Override
    public void generateTactical(GridBoard board, MoveList moves) {
        addMoves(board, moves, false);
    }

    @Override
    public int gain(GridBoard board, long move) {
        return GridMove.length(move) == 3 ? UNIT : 0;
    }

    @Override
    protected void play(GridBoard board, long move) {
        board.move(GridMove.square(move, 0), GridMove.square(move, 1));
        if (GridMove.length(move) == 3) {
            board.set(GridMove.square(move, 2), Board.EMPTY);
            board.markProgress();
        }
    }

    @Override
    public Outcome outcome(GridBoard board) {
        return Outcome.win(board.sideToMove().opponent(), countMen(board) < 3 ? "two-men" : "no-moves");
    }

    @Override
    public @Nullable Outcome adjudicate(GridBoard board) {
        if (board.repetitions() >= 2) {
            return Outcome.draw("threefold-repetition");
        }
        return board.pliesWithoutProgress() >= 100 ? Outcome.draw("no-mills") : null;
    }

    @Override
    public List<EndCondition> endConditions() {
        return Stream.of("two-men", "no-moves", "threefold-repetition", "no-mills")
                .map(EndCondition::of)
                .toList();
    }

    @Override
    protected Optional<String> whyIllegal(GridBoard board, List<Integer> points) {
        Side us = board.sideToMove();
        // The point of arrival is the first while men are placed, and the second once they move.
        int arrival = board.inHand(us.ordinal()) > 0 ? 0 : 1;
        if ((board.owner(points.get(0)) == us && points.size() > 1) != (arrival == 1)) {
            return Optional.of(arrival == 0 ? "place all your men before you move one" : "move one of your own men");
        }
        int to = points.get(arrival);
        if (!board.isFree(to)) {
            return Optional.of("a man goes only to a free point");
        }
        int from = arrival == 0 ? Layout.NO_SQUARE : points.get(0);
        if (arrival == 1
                && countMen(board) > 3
                && Arrays.stream(NEIGHBOURS[from]).noneMatch(next -> next == to)) {
            return Optional.of("a man moves along a line to the next point");
        }
        if (!isMill(board, us.ordinal(), to, from)) {
            return Optional.of("only a new mill takes a man");
        }
        return Optional.of(
                board.owner(points.get(points.size() - 1)) == us.opponent()
                        ? "a man in a mill is safe while another stands outside one"
                        : "you have made a mill: take one of the opponent's men");
    }

    @Override
    public Optional<Explanation> explainOutcome(GridBoard board, Outcome outcome) {
        return Optional.ofNullable(Map.of(
                                "two-men",
                                board.sideToMove() + " has only two men left, too few for a mill.",
                                "no-mills",
                                "Each side has made fifty moves without a mill.")
                        .get(outcome.reason()))
                .map(Explanation::new);
    }

    @Override
    public List<Illustration> illustrations() {
        return List.of(Illustration.of(
                        "Three men on a line are a mill. Making one takes an enemy man.",
                        "x2x3/3O1x1/7/x5O/2x4/7/O2O3[] w",
                        LAYOUT.squaresNamedIn("g4 g1 f6"))
                .marking(LAYOUT.squaresNamedIn("a1 d1 g1")));
    }

    /** Writes the man taken after an x, as in {@code a1-a4xd7}. */
    @Override
    public Notation<GridBoard> notation() {
        return new GridNotation(this) {
            @Override
            public String writeMove(GridBoard board, long move) {
                String text = super.writeMove(board, move);
                return GridMove.length(move) == 3 ? text.replaceFirst("-(..)$", "x$1") : text;
            }
        };
    }

    private static void addMoves(GridBoard board, MoveList moves, boolean withQuiet) {
        int man = board.sideToMove().ordinal();
        int men = countMen(board);
        for (int from : board.inHand(man) > 0 ? new int[] {LAYOUT.handSquare(man)} : pointsOf(board, man)) {
            for (int to : board.inHand(man) > 0 || men == 3 ? POINTS : NEIGHBOURS[from]) {
                if (men >= 3 && board.isFree(to)) {
                    int[] victims = isMill(board, man, to, from) ? victims(board) : NONE;
                    for (int victim : victims) {
                        moves.add(GridMove.of(from, to, victim));
                    }
                    if (victims.length == 0 && withQuiet) {
                        moves.add(GridMove.of(from, to));
                    }
                }
            }
        }
    }

    private static int[] victims(GridBoard board) {
        int enemy = board.sideToMove().opponent().ordinal();
        int[] men = pointsOf(board, enemy);
        int[] loose = Arrays.stream(men)
                .filter(point -> !isMill(board, enemy, point, Layout.NO_SQUARE))
                .toArray();
        return loose.length > 0 ? loose : men;
    }

    private static int[] pointsOf(GridBoard board, int man) {
        int[] points = new int[POINTS.length];
        int count = 0;
        for (int point : POINTS) {
            if (board.pieceAt(point) == man) {
                points[count++] = point;
            }
        }
        return Arrays.copyOf(points, count);
    }

    /** Returns whether a man on a point would stand in a mill, once another point is vacated. */
    private static boolean isMill(GridBoard board, int man, int point, int vacated) {
        for (int[] pair : MILL_PARTNERS[point]) {
            if (pair[0] != vacated
                    && pair[1] != vacated
                    && board.pieceAt(pair[0]) == man
                    && board.pieceAt(pair[1]) == man) {
                return true;
            }
        }
        return false;
    }

    private static int countMen(GridBoard board) {
        int man = board.sideToMove().ordinal();
        return board.count(man) + board.inHand(man);
    }
}
