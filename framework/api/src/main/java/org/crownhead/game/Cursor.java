package org.crownhead.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;

/**
 * The one mutable position behind all the games that grow from one start. It is walked to whichever game is asked a
 * question, so playing a move costs one {@code make} and copies no history, yet every {@link Game} stays immutable.
 */
final class Cursor {
    private final Position<?> position;
    private final Deque<Move> path = new ArrayDeque<>();

    Cursor(Position<?> position) {
        this.position = position;
    }

    Variant<?> variant() {
        return position.variant();
    }

    /** Answers a question, which must leave the position as it finds it, about the end of a game. */
    synchronized <T> T at(Game game, Function<Position<?>, T> question) {
        walkTo(game);
        return question.apply(position);
    }

    @SuppressWarnings("ReferenceEquality") // The same Move object has the same game behind it; an equal one may not.
    private void walkTo(Game target) {
        Deque<Move> ahead = new ArrayDeque<>();
        Game common = target;
        while (path.size() > common.plies()
                || path.peekLast() != common.lastMove().orElse(null)) {
            if (path.size() >= common.plies()) {
                position.board().unmake();
                path.removeLast();
            } else {
                ahead.addFirst(common.lastMove().orElseThrow());
                common = common.undo();
            }
        }
        for (Move move : ahead) {
            position.board().make(move.code());
            path.addLast(move);
        }
    }
}
