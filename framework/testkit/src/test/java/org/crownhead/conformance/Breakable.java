package org.crownhead.conformance;

import java.util.function.Consumer;
import org.crownhead.game.Variant;
import org.crownhead.grid.GridBoard;
import org.crownhead.grid.GridMove;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

/** {@link Duel} with every method open to be overridden, those of its board too. As it stands it is sound. */
class Breakable
        implements Variant<Breakable.Shell>,
                MoveGenerator<Breakable.Shell>,
                Rules<Breakable.Shell>,
                Notation<Breakable.Shell>,
                Heuristics<Breakable.Shell> {
    final Duel duel = new Duel();

    /** A board that leaves its work to the variant's methods. */
    final class Shell implements Board {
        final GridBoard grid;

        Shell(GridBoard grid) {
            this.grid = grid;
        }

        @Override
        public Side sideToMove() {
            return turnOf(grid);
        }

        @Override
        public int pieceAt(int square) {
            return pieceOn(grid, square);
        }

        @Override
        public long key() {
            return keyOf(grid);
        }

        @Override
        public void make(long move) {
            makeOn(grid, move);
        }

        @Override
        public void unmake() {
            unmakeOn(grid);
        }

        @Override
        public Board copy() {
            return new Shell(copyOf(grid));
        }
    }

    Side turnOf(GridBoard grid) {
        return grid.sideToMove();
    }

    int pieceOn(GridBoard grid, int square) {
        return grid.pieceAt(square);
    }

    long keyOf(GridBoard grid) {
        return grid.key();
    }

    void makeOn(GridBoard grid, long move) {
        grid.make(move);
    }

    void unmakeOn(GridBoard grid) {
        grid.unmake();
    }

    GridBoard copyOf(GridBoard grid) {
        return grid.copy();
    }

    static boolean captures(GridBoard grid, long move) {
        return grid.owner(GridMove.square(move, 1)) != null;
    }

    @Override
    public VariantInfo info() {
        return duel.info();
    }

    @Override
    public Layout layout() {
        return duel.layout();
    }

    @Override
    public Shell newBoard() {
        return new Shell(duel.newBoard());
    }

    @Override
    public void generate(Shell board, MoveList moves) {
        duel.generate(board.grid, moves);
    }

    @Override
    public Outcome outcome(Shell board) {
        return duel.outcome(board.grid);
    }

    @Override
    public Outcome adjudicate(Shell board) {
        return duel.adjudicate(board.grid);
    }

    @Override
    public Shell readPosition(String text, Consumer<String> warnings) {
        return new Shell(duel.notation().readPosition(text, warnings));
    }

    @Override
    public String writePosition(Shell board) {
        return duel.notation().writePosition(board.grid);
    }

    @Override
    public String writeMove(Shell board, long move) {
        return duel.notation().writeMove(board.grid, move);
    }

    @Override
    public MoveGenerator<Shell> moveGenerator() {
        return this;
    }

    @Override
    public Rules<Shell> rules() {
        return this;
    }

    @Override
    public Notation<Shell> notation() {
        return this;
    }

    @Override
    public Heuristics<Shell> heuristics() {
        return this;
    }
}
