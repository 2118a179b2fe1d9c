package org.crownhead.spi;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a game is over and who has won.
 *
 * <p>The methods apply in a fixed order. With no legal move, {@link #outcome} decides, so a win on the last move of a
 * move limit stands. Otherwise {@link #adjudicate} may end the game, and then {@link #possibleWinners}.
 *
 * @param <B> the variant's board
 */
@FunctionalInterface
public interface Rules<B extends Board> {
    /** Returns the outcome of a position in which the side to move has no legal move. Never null. */
    Outcome outcome(B board);

    /**
     * Returns the outcome if a rule ends the game automatically although legal moves remain, and otherwise null.
     * Repetition rules and move limits belong here, and must end every game: within 10,000 plies of random play, and
     * when both sides repeat moves. A search calls this at every node, before move generation, so it should be fast and
     * return constants.
     */
    default @Nullable Outcome adjudicate(B board) {
        return null;
    }

    /** Returns the reasons, in the form of {@link Outcome#reason}, for which the side to move may claim a draw. */
    default List<String> claims(B board) {
        return List.of();
    }

    /**
     * Returns how many counts of moves can draw a game or allow a claim, as the fifty-move rule does. Endgame tables
     * ignore such counts, so a variant with tables lists them here; otherwise a long win is taken to fit them.
     */
    default int moveCounts() {
        return 0;
    }

    /**
     * Returns the fewest plies after which one of the {@link #moveCounts} can run out: its whole length, if it is not
     * running. In the same position, more plies left must never bring its end nearer. It must not allocate.
     */
    default int pliesLeft(B board, int count) {
        return Integer.MAX_VALUE;
    }

    /**
     * Returns the sides that might still win by some sequence of legal moves, or empty in every position if the variant
     * does not detect this. A side may be omitted only if it certainly cannot win. A game that neither side can win is
     * drawn as {@code dead-position}, and a forfeit to a side that cannot win is a draw. Called once a move in a game,
     * and never in a search.
     */
    default Optional<Set<Side>> possibleWinners(B board) {
        return Optional.empty();
    }

    /**
     * Returns every rule by which a game can end, claims included, or none if the variant does not list them. With the
     * list, a study of many games can name the rules that never applied.
     */
    default List<EndCondition> endConditions() {
        return List.of();
    }

    /** Returns the id of the {@linkplain #endConditions rule} that has ended the game here for the given reason. */
    default String endConditionId(B board, String reason) {
        return reason;
    }

    /**
     * Returns whether touching two of the mover's pieces in this order signals one move of both, such as castling,
     * whether or not it is legal here. Touch-move then applies only to the first piece.
     */
    default boolean movesTogether(B board, int first, int second) {
        return false;
    }

    /** Returns false for a game that is never drawn, so that its players cannot agree to a draw either. */
    default boolean allowsDraws() {
        return true;
    }

    /**
     * Tells a beginner why the game has ended here, by these rules or by a claim. Without an explanation, the words of
     * the reason are shown; {@code no-moves}, {@code dead-position} and repetitions need none.
     */
    default Optional<Explanation> explainOutcome(B board, Outcome outcome) {
        return Optional.empty();
    }

    /** Returns a one-line status to show beside the board, such as {@code Discs: White 12, Black 9}, if any. */
    default Optional<String> standing(B board) {
        return Optional.empty();
    }

    /** Returns the squares of pieces under a threat that must be answered, such as a king in check, for display. */
    default List<Integer> threatened(B board) {
        return List.of();
    }

    /** Returns the squares of the pieces that give check, for display. */
    default List<Integer> checkers(B board) {
        return List.of();
    }
}
