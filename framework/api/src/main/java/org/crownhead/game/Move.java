package org.crownhead.game;

import java.util.List;
import org.crownhead.spi.Keys;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** A legal move of one position, as a {@link Game} hands it out. Immutable. */
public final class Move {
    private final Game game;
    private final long code;
    // Written at most once a thread, always with the same immutable value, so the race is harmless.
    private @Nullable String text;

    Move(Game game, long code) {
        this.game = game;
        this.code = code;
    }

    /**
     * Returns the move that a search found on {@link Game#toPosition()}.
     *
     * @throws IllegalArgumentException if the variant's generator does not give that code for the game's position
     */
    public static Move fromCode(Game game, long code) {
        if (!game.allows(code)) {
            throw new IllegalArgumentException("no move has the code " + code + " in " + game.position());
        }
        return new Move(game, code);
    }

    /** Returns the side that makes this move. */
    public Side side() {
        return game.turn();
    }

    /** Returns the move as players write it. */
    public String text() {
        String known = text;
        if (known == null) {
            known = game.ask(position -> position.writeMove(code));
            text = known;
        }
        return known;
    }

    /** Returns the move as engines exchange it. */
    public String engineText() {
        return game.ask(position -> position.writeEngineMove(code));
    }

    /** Returns the squares that a player clicks to enter this move: none for a pass. */
    public List<Integer> route() {
        return game.ask(position -> position.route(code));
    }

    /** Returns the squares of the opponent's pieces that this move removes or replaces. */
    public List<Integer> victims() {
        return game.ask(position -> position.victims(code));
    }

    Game game() {
        return game;
    }

    long code() {
        return code;
    }

    /** Moves are equal when they are the same move of the same position, however it was reached. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && code == move.code && game.hasSamePosition(move.game);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Keys.of(game.key(), code));
    }

    @Override
    public String toString() {
        return text();
    }
}
