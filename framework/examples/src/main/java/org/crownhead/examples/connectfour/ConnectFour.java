package org.crownhead.examples.connectfour;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.crownhead.catalog.VariantProvider;
import org.crownhead.game.Illustration;
import org.crownhead.game.Variant;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

/** Connect Four: the variant, with its move generator and rules. */
public final class ConnectFour
        implements Variant<ConnectFourBoard>,
                MoveGenerator<ConnectFourBoard>,
                Rules<ConnectFourBoard>,
                VariantProvider {
    static final Layout LAYOUT = Layout.of(
            ConnectFourBitboards.COLUMNS,
            ConnectFourBitboards.ROWS,
            List.of(new Piece(Side.WHITE, "disc", 'O', "●"), new Piece(Side.BLACK, "disc", 'x', "●")));

    private static final Outcome WHITE_WINS = Outcome.win(Side.WHITE, "four-in-a-row");
    private static final Outcome BLACK_WINS = Outcome.win(Side.BLACK, "four-in-a-row");
    private static final Outcome DRAW = Outcome.draw("full-board");

    @Override
    public VariantInfo info() {
        return VariantInfo.of(
                        "connect4",
                        "Connect Four",
                        "Drop discs into columns to make four in a row.",
                        "White moves first. A move drops a disc onto the lowest free square of a column.",
                        "Four discs of one side in a row, a column or a diagonal win. A full board is a draw.")
                .withAliases("connect-four", "connectfour");
    }

    @Override
    public Layout layout() {
        return LAYOUT;
    }

    @Override
    public ConnectFourBoard newBoard() {
        return new ConnectFourBoard(0, 0);
    }

    @Override
    public void generate(ConnectFourBoard board, MoveList moves) {
        addMoves(board.legalMoves(), moves);
    }

    @Override
    public int count(ConnectFourBoard board, MoveList scratch) {
        return Long.bitCount(board.legalMoves());
    }

    @Override
    public Outcome outcome(ConnectFourBoard board) {
        if (!board.isLost()) {
            return DRAW;
        }
        return board.sideToMove() == Side.WHITE ? BLACK_WINS : WHITE_WINS;
    }

    @Override
    public Optional<Explanation> explainOutcome(ConnectFourBoard board, Outcome outcome) {
        long line = ConnectFourBitboards.inFours(board.them());
        return Optional.of(new Explanation(
                outcome.isDraw() ? "The board is full." : outcome.winner() + " has four in a row.",
                IntStream.range(0, LAYOUT.squares())
                        .filter(square -> (line & ConnectFourBitboards.of(square)) != 0)
                        .boxed()
                        .toList()));
    }

    @Override
    public List<Illustration> illustrations() {
        return List.of(Illustration.of("Four in a row win.", "7/7/4O2/3Ox2/2OxO2/1OxxxO1 b", List.of())
                .marking(LAYOUT.squaresNamedIn("b1 c2 d3 e4")));
    }

    @Override
    public MoveGenerator<ConnectFourBoard> moveGenerator() {
        return this;
    }

    @Override
    public Rules<ConnectFourBoard> rules() {
        return this;
    }

    @Override
    public Notation<ConnectFourBoard> notation() {
        return new ConnectFourNotation();
    }

    @Override
    public Heuristics<ConnectFourBoard> heuristics() {
        return new ConnectFourHeuristics();
    }

    @Override
    public List<Variant<?>> variants() {
        return List.of(this);
    }

    static void addMoves(long squares, MoveList moves) {
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            moves.add(Long.lowestOneBit(rest));
        }
    }
}
