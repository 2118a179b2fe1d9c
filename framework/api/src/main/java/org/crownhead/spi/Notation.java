package org.crownhead.spi;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * Parses and formats positions and moves, and maps moves to the squares that a player clicks.
 *
 * @param <B> the variant's board
 */
public interface Notation<B extends Board> {
    /**
     * Reads a position into a new board with no history.
     *
     * @param warnings receives a message for each defect of the text that was repaired rather than rejected
     * @throws BadPositionException if the text is not a position of this variant; no text may cause any other exception
     */
    B readPosition(String text, Consumer<String> warnings);

    /**
     * Writes the position, even of a finished game, on one line. Reading that line must give no warning and a board
     * with the same text, pieces, side to move, key and moves, unless {@link #omitsState} is true.
     */
    String writePosition(B board);

    /**
     * Returns whether {@link #writePosition} omits state of this position that {@link Board#key} covers, as when a
     * standard format has no field for it. The text may then read back to a position with other moves.
     */
    default boolean omitsState(B board) {
        return false;
    }

    /**
     * Writes what a position editor holds, legal or not, for {@link #readPosition} to judge. The default suits a
     * notation like FEN: a {@link Placement} with any hands in brackets, then {@code w} or {@code b}, and then the other
     * fields of the basis.
     *
     * @param basis the position from which the editing began
     */
    default String writeSetup(B basis, Layout layout, Setup setup) {
        String[] fields = writePosition(basis).split(" ", 3);
        return Placement.write(layout, setup)
                + (setup.turn() == Side.WHITE ? " w" : " b")
                + (fields.length > 2 ? " " + fields[2] : "");
    }

    /** Returns the full-move number, from 1, of a board just read from text. */
    default int moveNumber(B board) {
        return 1;
    }

    /**
     * Writes a legal move in the players' notation, such as SAN. The text must be non-empty, unique in the position,
     * and free of white space and of {@code . ; $ * ! ? " { } ( ) [ ]}, which game files reserve.
     */
    String writeMove(B board, long move);

    /** Writes a legal move for engine protocols such as UCI, under the same contract as {@link #writeMove}. */
    default String writeEngineMove(B board, long move) {
        return writeMove(board, move);
    }

    /**
     * Reads a move. It must accept what {@link #writeMove} and {@link #writeEngineMove} write, and should accept other
     * common spellings. The default ignores letter case and the separators between squares.
     *
     * @param legal the legal moves of the position, not to be changed
     * @throws MalformedMoveException if the text is not a move
     * @throws IllegalMoveException if the move is not legal here
     * @throws AmbiguousMoveException if it matches several legal moves
     */
    default long readMove(B board, MoveList legal, String text) {
        return MoveMatcher.byText(this, board, legal, text);
    }

    /**
     * An optional fast path for large game files: returns the result of {@link #readMove} if it can be found without
     * generating all legal moves, and otherwise empty.
     *
     * @param scratch a list in any state, which this method may overwrite
     * @throws MalformedMoveException optionally, if the text is not a move
     */
    default OptionalLong readMoveQuickly(B board, MoveList scratch, String text) {
        return OptionalLong.empty();
    }

    /**
     * As {@link #readMoveQuickly(Board, MoveList, String)}, given the generator that decides which moves are legal. A
     * notation that other variants may borrow overrides this one, and returns empty for a generator that it does not
     * know.
     */
    default OptionalLong readMoveQuickly(B board, MoveGenerator<B> generator, MoveList scratch, String text) {
        return readMoveQuickly(board, scratch, text);
    }

    /**
     * Returns the squares that a player clicks, in order, to enter a legal move: one for a placement, two for a step,
     * none for a pass. A drop begins with the piece's {@link Layout#handSquare}. Where several routes make the same
     * move, returns one of them. The default reads the route from the move's engine text, such as {@code e2e4} or
     * {@code N@f3}.
     */
    default List<Integer> route(B board, Layout layout, long move) {
        return MoveMatcher.routeNamedIn(writeEngineMove(board, move), layout, board.sideToMove());
    }

    /**
     * Returns the ways to continue a move that begins with the clicked squares. It must accept every {@link #route};
     * override it to accept other routes to the same moves too. Each square offered must lead to a legal move.
     *
     * @param legal the legal moves of the position, not to be changed
     */
    default Continuations continuations(B board, Layout layout, MoveList legal, List<Integer> clicked) {
        return MoveMatcher.byRoute(this, board, layout, legal, clicked);
    }
}
