package org.crownhead.spi;

import java.util.List;

/**
 * How a move that is being entered square by square can go on. Both lists are empty if it cannot.
 *
 * @param squares the squares that may be clicked next, each once
 * @param moves the legal moves that the squares clicked so far already complete; several mean a choice, as of a piece
 */
public record Continuations(List<Integer> squares, List<Long> moves) {
    public Continuations {
        squares = List.copyOf(squares);
        moves = List.copyOf(moves);
    }
}
