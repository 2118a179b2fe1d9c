package org.crownhead.spi;

import java.util.List;

/**
 * Pieces as a position editor holds them, which need not make a legal position.
 *
 * @param pieces for each square of the layout, its piece or {@link Board#EMPTY}
 * @param hands for each piece of the layout, how many its owner holds in hand
 */
public record Setup(List<Integer> pieces, List<Integer> hands, Side turn) {
    public Setup {
        pieces = List.copyOf(pieces);
        hands = List.copyOf(hands);
    }
}
