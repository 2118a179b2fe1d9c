package org.crownhead.spi;

/**
 * Says which moves are legal.
 *
 * @param <B> the variant's board
 */
@FunctionalInterface
public interface MoveGenerator<B extends Board> {
    /**
     * Adds every legal move to {@code moves}, which is empty on entry. The moves must be distinct, and come in the same
     * order whenever the position is the same.
     *
     * <p>There must be no move once a side has reached the variant's goal. Draws by {@link Rules#adjudicate} are
     * ignored here, because real records play on past them. A side that must pass gets a move that passes.
     */
    void generate(B board, MoveList moves);

    /**
     * Returns the number of moves that {@link #generate} gives. Override it where counting is cheaper than listing.
     *
     * @param scratch a list in any state, which this method may overwrite
     */
    default int count(B board, MoveList scratch) {
        scratch.clear();
        generate(board, scratch);
        return scratch.size();
    }
}
