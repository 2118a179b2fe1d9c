package org.crownhead.spi;

/**
 * Generates the legal moves of a position.
 *
 * @param <B> the variant's board
 */
@FunctionalInterface
public interface MoveGenerator<B extends Board> {
    /**
     * Adds every legal move to {@code moves}, which is empty on entry. The moves must be distinct, and come in the same
     * order whenever the position is the same.
     *
     * <p>There must be no moves once a side has won. Draws by {@link Rules#adjudicate} are ignored here, because real
     * games continue past them. A side that must pass gets a pass move.
     */
    void generate(B board, MoveList moves);

    /**
     * Returns the number of moves that {@link #generate} would add. Override it if counting is cheaper.
     *
     * @param scratch a list in any state, which this method may overwrite
     */
    default int count(B board, MoveList scratch) {
        scratch.clear();
        generate(board, scratch);
        return scratch.size();
    }

    /**
     * Returns whether {@link #generate} would add any move. A search asks this wherever it may not need the moves
     * themselves, so override it if the first legal move is much cheaper to find than all are to count.
     *
     * @param scratch a list in any state, which this method may overwrite
     */
    default boolean hasMoves(B board, MoveList scratch) {
        return count(board, scratch) > 0;
    }
}
