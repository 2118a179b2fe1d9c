package org.crownhead.conformance;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** Everything that can be observed of a board, kept to compare it with later. */
final class Snapshot {
    private final Side turn;
    private final int[] pieces;
    private final long key;
    private final long[] moves;
    private final @Nullable Outcome outcome;
    private final List<String> claims;
    private final String text;

    <B extends Board> Snapshot(Position<B> position, long[] moves) {
        B board = position.board();
        Rules<B> rules = position.variant().rules();
        this.turn = board.sideToMove();
        this.pieces = position.pieces();
        this.key = board.key();
        this.moves = moves;
        this.outcome = moves.length == 0 ? rules.outcome(board) : rules.adjudicate(board);
        this.claims = List.copyOf(rules.claims(board));
        this.text = position.text();
    }

    /** Names the first thing in which the two differ. */
    Optional<String> difference(Snapshot other) {
        return visibleDifference(other)
                .or(() -> unless(key == other.key, "the key"))
                .or(() -> differenceInMoves(other))
                .or(() -> unless(Objects.equals(outcome, other.outcome), "the outcome"))
                .or(() -> unless(claims.equals(other.claims), "the claims"))
                .or(() -> unless(text.equals(other.text), "the position's text"));
    }

    /** Names the first difference that a player would see on the board. */
    Optional<String> visibleDifference(Snapshot other) {
        return unless(turn == other.turn, "the side to move")
                .or(() -> unless(Arrays.equals(pieces, other.pieces), "the pieces"));
    }

    Optional<String> differenceInMoves(Snapshot other) {
        return unless(Arrays.equals(moves, other.moves), "the legal moves or their order");
    }

    /**
     * Requires that nothing differs, or else ends a complaint such as {@code unmake did not restore} with what does.
     */
    void requireSame(Snapshot other, Supplier<String> complaint) {
        difference(other).ifPresent(what -> {
            throw new Violation(complaint.get() + " " + what);
        });
    }

    private static Optional<String> unless(boolean same, String what) {
        return same ? Optional.empty() : Optional.of(what);
    }
}
