package org.crownhead.game;

import java.util.List;

/**
 * The state of a move that is being entered square by square. Both lists are empty if no move begins that way.
 *
 * @param next the squares that may be clicked next
 * @param moves the moves that the squares clicked so far complete; several mean a choice, as of a piece
 */
public record Entry(List<Integer> next, List<Move> moves) {
    public Entry {
        next = List.copyOf(next);
        moves = List.copyOf(moves);
    }
}
