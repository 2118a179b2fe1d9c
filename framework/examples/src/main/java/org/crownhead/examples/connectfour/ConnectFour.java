package org.crownhead.examples.connectfour;

import java.util.List;
import org.crownhead.catalog.VariantProvider;
import org.crownhead.game.Variant;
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

/** Connect Four: its rules, and the parts of the SPI gathered. */
public final class ConnectFour implements Variant<Rack>, MoveGenerator<Rack>, Rules<Rack>, VariantProvider {
    static final Layout LAYOUT = Layout.of(
            Bits.COLUMNS,
            Bits.ROWS,
            List.of(new Piece(Side.WHITE, "disc", 'O', "●"), new Piece(Side.BLACK, "disc", 'x', "●")));

    private static final Outcome WHITE_WINS = Outcome.win(Side.WHITE, "four-in-a-row");
    private static final Outcome BLACK_WINS = Outcome.win(Side.BLACK, "four-in-a-row");
    private static final Outcome FULL = Outcome.draw("full-board");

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
    public Rack newBoard() {
        return new Rack(0, 0);
    }

    @Override
    public void generate(Rack board, MoveList moves) {
        addEach(board.moves(), moves);
    }

    @Override
    public int count(Rack board, MoveList scratch) {
        return Long.bitCount(board.moves());
    }

    @Override
    public Outcome outcome(Rack board) {
        if (!board.isLost()) {
            return FULL;
        }
        return board.sideToMove() == Side.WHITE ? BLACK_WINS : WHITE_WINS;
    }

    @Override
    public MoveGenerator<Rack> moveGenerator() {
        return this;
    }

    @Override
    public Rules<Rack> rules() {
        return this;
    }

    @Override
    public Notation<Rack> notation() {
        return new RackNotation();
    }

    @Override
    public Heuristics<Rack> heuristics() {
        return new Threats();
    }

    @Override
    public List<Variant<?>> variants() {
        return List.of(this);
    }

    static void addEach(long squares, MoveList moves) {
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            moves.add(Long.lowestOneBit(rest));
        }
    }
}
