package org.crownhead.examples;

import java.util.List;
import java.util.Optional;
import org.crownhead.game.Illustration;
import org.crownhead.grid.GridBoard;
import org.crownhead.grid.GridMove;
import org.crownhead.grid.GridVariant;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

/** Reversi as a {@link GridVariant}: moves are placements, a side may have to pass, and the most discs win. */
public final class Reversi extends GridVariant {
    private static final int WHITE_DISC = 0;
    private static final int BLACK_DISC = 1;
    private static final int[][] DIRECTIONS = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

    public Reversi() {
        super(
                VariantInfo.of(
                        "reversi",
                        "Reversi",
                        "Trap the opponent's discs to turn them over.",
                        "Black moves first. A move places a disc so that it traps a line of the opponent's discs.",
                        "Every trapped disc is turned over. A side that can trap none passes.",
                        "When neither side can move, the side with more discs wins."),
                Layout.of(
                        8,
                        8,
                        List.of(new Piece(Side.WHITE, "disc", 'O', "●"), new Piece(Side.BLACK, "disc", 'x', "●"))),
                Side.BLACK);
    }

    @Override
    protected void setUp(GridBoard board) {
        board.set("d4", WHITE_DISC);
        board.set("e5", WHITE_DISC);
        board.set("d5", BLACK_DISC);
        board.set("e4", BLACK_DISC);
    }

    @Override
    public void generate(GridBoard board, MoveList moves) {
        Side us = board.sideToMove();
        for (int square = 0; square < layout().squares(); square++) {
            if (canPlace(board, square, us)) {
                moves.add(GridMove.of(square));
            }
        }
        for (int square = 0; square < layout().squares() && moves.isEmpty(); square++) {
            if (canPlace(board, square, us.opponent())) {
                moves.add(GridMove.PASS);
            }
        }
    }

    @Override
    protected void play(GridBoard board, long move) {
        if (move == GridMove.PASS) {
            return;
        }
        Side us = board.sideToMove();
        int disc = us == Side.WHITE ? WHITE_DISC : BLACK_DISC;
        int square = GridMove.square(move, 0);
        for (int[] direction : DIRECTIONS) {
            for (int n = countFlips(board, square, direction, us); n > 0; n--) {
                board.set(layout().step(square, n * direction[0], n * direction[1]), disc);
            }
        }
        board.set(square, disc);
    }

    @Override
    public Outcome outcome(GridBoard board) {
        int lead = board.count(WHITE_DISC) - board.count(BLACK_DISC);
        return lead == 0 ? Outcome.draw("equal-discs") : Outcome.win(lead > 0 ? Side.WHITE : Side.BLACK, "more-discs");
    }

    @Override
    public Optional<String> standing(GridBoard board) {
        return Optional.of("Discs: Black " + board.count(BLACK_DISC) + ", White " + board.count(WHITE_DISC));
    }

    @Override
    protected Optional<String> whyIllegal(GridBoard board, List<Integer> squares) {
        return Optional.of(
                board.isFree(squares.get(0))
                        ? "a new disc must trap a line of the opponent's discs against one of your own"
                        : "that square is taken");
    }

    @Override
    public Optional<Explanation> explainOutcome(GridBoard board, Outcome outcome) {
        String lead = outcome.isDraw() ? "both have as many" : outcome.winner() + " has more";
        return Optional.of(new Explanation("Neither side can move, and " + lead + " discs."));
    }

    @Override
    public List<Illustration> illustrations() {
        return List.of(Illustration.of(
                "A new disc turns over every line that it traps against one of your own.",
                "8/8/5x2/4O3/3OO3/3OOx2/8/8 b",
                layout().squaresNamedIn("c3")));
    }

    private boolean canPlace(GridBoard board, int square, Side side) {
        if (board.isFree(square)) {
            for (int[] direction : DIRECTIONS) {
                if (countFlips(board, square, direction, side) > 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Counts the discs that a side would flip in one direction by placing a disc on a square. */
    private int countFlips(GridBoard board, int square, int[] direction, Side side) {
        int count = 0;
        int next = layout().step(square, direction[0], direction[1]);
        while (board.owner(next) == side.opponent()) {
            count++;
            next = layout().step(next, direction[0], direction[1]);
        }
        return board.owner(next) == side ? count : 0;
    }
}
