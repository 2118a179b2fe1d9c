package org.crownhead.grid;

import java.util.List;
import java.util.Optional;
import org.crownhead.catalog.VariantProvider;
import org.crownhead.game.Variant;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

/**
 * A base class for writing a variant in one class. Implement {@link #setUp}, {@link #generate}, {@link #play} and
 * {@link #outcome}, with moves encoded by {@link GridMove}, and override other methods of {@link Rules} or
 * {@link Heuristics} as needed. It is its own {@link VariantProvider}, and must be stateless: state belongs on the
 * board.
 */
public abstract class GridVariant
        implements Variant<GridBoard>,
                MoveGenerator<GridBoard>,
                Rules<GridBoard>,
                Heuristics<GridBoard>,
                VariantProvider {
    private final VariantInfo info;
    private final Layout layout;
    private final Side firstToMove;

    protected GridVariant(VariantInfo info, Layout layout, Side firstToMove) {
        this.info = info;
        this.layout = layout;
        this.firstToMove = firstToMove;
    }

    /** Puts the pieces of the starting position on an empty board. */
    protected abstract void setUp(GridBoard board);

    /** Applies a legal move of {@code board.sideToMove()}. The board then changes the side to move itself. */
    protected abstract void play(GridBoard board, long move);

    /**
     * Returns how many integer counters a position has, such as for a score. Each starts at 0, is restored by
     * unmake, and is part of the key and of the position's text.
     */
    protected int counters() {
        return 0;
    }

    /**
     * Returns the rule that an illegal move breaks, such as {@code that cell is taken}. Without one, a person is told
     * only which moves there are.
     *
     * @param squares the squares of the board that were typed or clicked: at least one, and no hand
     */
    protected Optional<String> whyIllegal(GridBoard board, List<Integer> squares) {
        return Optional.empty();
    }

    @Override
    public final VariantInfo info() {
        return info;
    }

    @Override
    public final Layout layout() {
        return layout;
    }

    @Override
    public final GridBoard newBoard() {
        GridBoard board = new GridBoard(this, firstToMove);
        setUp(board);
        return board;
    }

    @Override
    public final MoveGenerator<GridBoard> moveGenerator() {
        return this;
    }

    @Override
    public final Rules<GridBoard> rules() {
        return this;
    }

    @Override
    public final Heuristics<GridBoard> heuristics() {
        return this;
    }

    @Override
    public Notation<GridBoard> notation() {
        return new GridNotation(this);
    }

    @Override
    public final int changedSquares(GridBoard board, int[] squares) {
        return board.changedSquares(squares);
    }

    @Override
    public final List<Variant<?>> variants() {
        return List.of(this);
    }
}
