package org.crownhead.spi;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * Turns positions and moves into text and back, and moves into the squares that a player would click.
 *
 * @param <B> the variant's board
 */
public interface Notation<B extends Board> {
    /**
     * Reads a position into a new board with no history.
     *
     * @param warnings is told of anything that was mended rather than refused
     * @throws BadPositionException if the text is no position of this variant, and nothing else for any text
     */
    B readPosition(String text, Consumer<String> warnings);

    /**
     * Writes the position on one line. Reading that line must give no warning, and a board with the same text, pieces,
     * side to move, key and moves; but see {@link #omitsState}. A finished game is a position too.
     */
    String writePosition(B board);

    /**
     * Returns whether {@link #writePosition} leaves out something of this position that {@link Board#key} covers, as
     * where a standard format has no field for it. The text then reads back to a position that may have other moves.
     */
    default boolean omitsState(B board) {
        return false;
    }

    /** Returns the number of the move being played, from 1, in a board just read from text. */
    default int moveNumber(B board) {
        return 1;
    }

    /**
     * Writes a legal move as players do. The text must not be empty, must differ from that of every other move of the
     * position, and hold no white space and none of {@code . ; $ * ! ? " { } ( ) [ ]}, which game files reserve.
     */
    String writeMove(B board, long move);

    /** Writes a legal move as engines exchange it, under the obligations of {@link #writeMove}. */
    default String writeEngineMove(B board, long move) {
        return writeMove(board, move);
    }

    /**
     * Reads a move. It must accept what {@link #writeMove} and {@link #writeEngineMove} write, and should accept every
     * other way in which people write it. The default overlooks letter case and the signs between squares.
     *
     * @param legal the legal moves of the position, not to be changed
     * @throws MalformedMoveException if the text is no move at all
     * @throws IllegalMoveException if it is a move that cannot be played here
     * @throws AmbiguousMoveException if it fits several legal moves
     */
    default long readMove(B board, MoveList legal, String text) {
        return MoveMatching.byText(this, board, legal, text);
    }

    /**
     * Returns what {@link #readMove} would, where that can be found without listing every legal move, and otherwise
     * nothing. It is only a short cut, which makes large game files quicker to read.
     *
     * @param scratch a list in any state, which this method may overwrite
     * @throws MalformedMoveException if the text is no move at all; leaving that to {@link #readMove} is as good
     */
    default OptionalLong readMoveQuickly(B board, MoveList scratch, String text) {
        return OptionalLong.empty();
    }

    /**
     * Returns the squares that a player clicks, in order, to enter a legal move: one for a placement, two for a step,
     * none for a pass. Where several routes make the same move, returns one of them. The default returns the squares
     * named in the move's engine text.
     */
    default List<Integer> route(B board, Layout layout, long move) {
        return layout.squaresNamedIn(writeEngineMove(board, move));
    }

    /**
     * Says how a move that begins with the clicked squares can go on. It must accept every {@link #route}; override it
     * to accept other routes to the same moves too. Each square offered must lead on to a legal move.
     *
     * @param legal the legal moves of the position, not to be changed
     */
    default Continuations continuations(B board, Layout layout, MoveList legal, List<Integer> clicked) {
        return MoveMatching.byRoute(this, board, layout, legal, clicked);
    }
}
