package org.crownhead.spi;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says when a game is over and who has won.
 *
 * <p>The framework asks in a fixed order. With no legal move, {@link #outcome} decides, so a win on the last move of a
 * count stands. Otherwise {@link #adjudicate} may end the game, and then {@link #possibleWinners}.
 *
 * @param <B> the variant's board
 */
@FunctionalInterface
public interface Rules<B extends Board> {
    /** Returns the outcome of a position in which the side to move has no legal move. Never null. */
    Outcome outcome(B board);

    /**
     * Returns the outcome if a rule ends the game here, with nobody's claim, although moves remain; otherwise null.
     * Repetitions and move counts belong here, and between them must bring every game to an end, within 10,000 plies of
     * random play and also when both sides repeat themselves. A search asks at every node, before it knows whether
     * there are moves, so be quick and return constants.
     */
    default @Nullable Outcome adjudicate(B board) {
        return null;
    }

    /** Returns the reasons, worded as in {@link Outcome}, for which the side to move may claim a draw here. */
    default List<String> claims(B board) {
        return List.of();
    }

    /**
     * Returns the sides that might still win by some sequence of legal moves, or nothing, in every position, if the
     * variant does not judge that. A side may be left out only when that is certain. A game that neither side can win
     * is drawn as {@code dead-position}, and a forfeit to a side that cannot win is a draw. A search never asks; a game
     * asks once a move.
     */
    default Optional<Set<Side>> possibleWinners(B board) {
        return Optional.empty();
    }

    /**
     * Returns whether touching two of the mover's pieces in this order announces one move of both, legal here or not.
     * Touch-move then binds the player to the first piece alone.
     */
    default boolean movesTogether(B board, int first, int second) {
        return false;
    }

    /**
     * Returns one short line on the count that decides the game, such as {@code Discs: White 12, Black 9}, if it has
     * one. It is shown beside the board.
     */
    default Optional<String> standing(B board) {
        return Optional.empty();
    }

    /** Returns the squares of pieces under a threat that the rules oblige their owner to answer, for display. */
    default List<Integer> threatened(B board) {
        return List.of();
    }
}
