package org.crownhead.examples;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.game.Illustration;
import org.crownhead.grid.GridBoard;
import org.crownhead.grid.GridMove;
import org.crownhead.grid.GridVariant;
import org.crownhead.spi.Board;
import org.crownhead.spi.EndCondition;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Point;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

/** Hex as a {@link GridVariant}: hexagons, a coloured border for each side, and a table of neighbours. */
public final class Hex extends GridVariant {
    private static final int SIZE = 11;
    private static final int WHITE_STONE = 0;
    private static final int BLACK_STONE = 1;
    private static final Layout RHOMBUS = Layout.of(
                    SIZE,
                    SIZE,
                    List.of(new Piece(Side.WHITE, "stone", 'O', "●"), new Piece(Side.BLACK, "stone", 'x', "●")))
            .hexagonal();
    // Hex players put a1 at the top.
    private static final Layout LAYOUT = RHOMBUS.withCentres(cell ->
                    new Point(RHOMBUS.centre(cell).x(), -RHOMBUS.centre(cell).y()))
            .withBorders(cell -> isAtAnEnd(Side.WHITE, cell), cell -> isAtAnEnd(Side.BLACK, cell));
    private static final int[][] NEIGHBOURS = LAYOUT.neighbours();

    public Hex() {
        super(
                VariantInfo.of(
                        "hex",
                        "Hex",
                        "Join your two sides of the board with a chain of stones.",
                        "Black moves first. A move puts a stone on any empty cell.",
                        "Black must join the top to the bottom, and White the left to the right. There is no draw.",
                        "White may answer the first move by playing on the same cell, which swaps: "
                                + "the black stone becomes a white one, mirrored in the long diagonal."),
                LAYOUT,
                Side.BLACK);
    }

    @Override
    protected void setUp(GridBoard board) {}

    @Override
    public void generate(GridBoard board, MoveList moves) {
        if (hasChain(board, board.sideToMove().opponent())) {
            return;
        }
        boolean maySwap =
                board.sideToMove() == Side.WHITE && board.count(WHITE_STONE) == 0 && board.count(BLACK_STONE) == 1;
        for (int cell = 0; cell < LAYOUT.squares(); cell++) {
            if (board.isFree(cell) || maySwap) {
                moves.add(GridMove.of(cell));
            }
        }
    }

    @Override
    protected void play(GridBoard board, long move) {
        int cell = GridMove.square(move, 0);
        if (board.isFree(cell)) {
            board.set(cell, board.sideToMove() == Side.WHITE ? WHITE_STONE : BLACK_STONE);
        } else {
            board.set(cell, Board.EMPTY);
            board.set(LAYOUT.square(LAYOUT.rank(cell), LAYOUT.file(cell)), WHITE_STONE);
        }
    }

    @Override
    public Outcome outcome(GridBoard board) {
        Side last = board.sideToMove().opponent();
        return Outcome.win(hasChain(board, last) ? last : last.opponent(), "connection");
    }

    @Override
    public List<EndCondition> endConditions() {
        return List.of(EndCondition.of("connection"));
    }

    @Override
    public boolean allowsDraws() {
        return false;
    }

    @Override
    protected Optional<String> whyIllegal(GridBoard board, List<Integer> cells) {
        return board.isFree(cells.get(0)) ? Optional.empty() : Optional.of("that cell is taken");
    }

    @Override
    public Optional<Explanation> explainOutcome(GridBoard board, Outcome outcome) {
        return Optional.ofNullable(outcome.winner())
                .map(winner -> new Explanation(winner + " has joined its two sides.", shortestChain(board, winner)));
    }

    @Override
    public List<Illustration> illustrations() {
        return List.of(Illustration.of(
                        "A chain between your two sides wins.",
                        "3x7/3x7/3xO6/2Ox7/3xxO5/2OOOxO4/4OxO4/5xx4/5Ox4/6xO3/6x4 w",
                        List.of())
                .marking(LAYOUT.squaresNamedIn("g1 g2 g3 g4 f4 f5 f6 e7 d7 d8 d9 d10 d11")));
    }

    private static boolean hasChain(GridBoard board, Side side) {
        boolean[] seen = new boolean[LAYOUT.squares()];
        for (int i = 0; i < SIZE; i++) {
            if (reachesFarSide(board, side, side == Side.WHITE ? LAYOUT.square(0, i) : LAYOUT.square(i, 0), seen)) {
                return true;
            }
        }
        return false;
    }

    /** A depth-first search through a side's stones. */
    private static boolean reachesFarSide(GridBoard board, Side side, int cell, boolean[] seen) {
        if (seen[cell] || board.owner(cell) != side) {
            return false;
        }
        seen[cell] = true;
        for (int next : NEIGHBOURS[cell]) {
            if (reachesFarSide(board, side, next, seen)) {
                return true;
            }
        }
        return progress(side, cell) == SIZE - 1;
    }

    /** A breadth-first search from a side's first border, which keeps the way to each stone. */
    private static List<Integer> shortestChain(GridBoard board, Side side) {
        Deque<List<Integer>> chains = new ArrayDeque<>();
        IntStream.range(0, LAYOUT.squares())
                .filter(cell -> progress(side, cell) == 0)
                .forEach(cell -> chains.add(List.of(cell)));
        Set<Integer> seen = new HashSet<>();
        while (!chains.isEmpty()) {
            List<Integer> chain = chains.remove();
            int end = chain.get(chain.size() - 1);
            if (board.owner(end) == side && seen.add(end)) {
                if (progress(side, end) == SIZE - 1) {
                    return chain;
                }
                for (int next : NEIGHBOURS[end]) {
                    chains.add(Stream.concat(chain.stream(), Stream.of(next)).toList());
                }
            }
        }
        return List.of();
    }

    private static boolean isAtAnEnd(Side side, int cell) {
        return progress(side, cell) == 0 || progress(side, cell) == SIZE - 1;
    }

    /** Returns how far a cell lies from the first of a side's two borders. */
    private static int progress(Side side, int cell) {
        return side == Side.WHITE ? RHOMBUS.file(cell) : RHOMBUS.rank(cell);
    }
}
