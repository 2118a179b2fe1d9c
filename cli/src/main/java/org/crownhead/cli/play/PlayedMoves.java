package org.crownhead.cli.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.crownhead.game.Game;

/** The moves of a game as they are shown, kept up to date a move at a time. */
final class PlayedMoves {
    private final List<PlayedMove> plies = new ArrayList<>();
    private final long pliesBefore;
    private final Spelling spelling;

    PlayedMoves(Game game, Spelling spelling) {
        this.pliesBefore = game.start().toPosition().pliesBefore();
        this.spelling = spelling;
        follow(game);
    }

    /** Follows a game that has either gone on or been taken back since the last call, and returns its new moves. */
    List<PlayedMove> follow(Game game) {
        plies.subList(Math.min(game.plies(), plies.size()), plies.size()).clear();
        Deque<PlayedMove> added = new ArrayDeque<>();
        for (Game at = game; at.plies() > plies.size(); at = at.undo()) {
            added.addFirst(PlayedMove.last(at, pliesBefore, spelling));
        }
        plies.addAll(added);
        return List.copyOf(added);
    }

    List<PlayedMove> plies() {
        return List.copyOf(plies);
    }
}
