package org.crownhead.cli.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.crownhead.game.Game;
import org.crownhead.spi.Side;

/** The moves of a game as they are shown, kept up to date a move at a time. */
final class Journal {
    private final List<PlayedMove> plies = new ArrayList<>();
    private final int firstNumber;
    private final Side opener;
    private final Spelling spelling;

    Journal(Game game, Spelling spelling) {
        this.firstNumber = game.start().toPosition().moveNumber();
        this.opener = game.variant().newGame().turn();
        this.spelling = spelling;
        follow(game);
    }

    /** Follows a game that has either gone on or been taken back since the last call, and returns its new moves. */
    List<PlayedMove> follow(Game game) {
        plies.subList(Math.min(game.plies(), plies.size()), plies.size()).clear();
        Deque<PlayedMove> added = new ArrayDeque<>();
        for (Game at = game; at.plies() > plies.size(); at = at.undo()) {
            added.addFirst(PlayedMove.last(at, firstNumber, opener, spelling));
        }
        plies.addAll(added);
        return List.copyOf(added);
    }

    List<PlayedMove> plies() {
        return List.copyOf(plies);
    }
}
