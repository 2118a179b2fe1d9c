package org.crownhead.arena.runner;

import java.io.Serializable;
import org.crownhead.arena.opening.Opening;
import org.crownhead.spi.Side;

/**
 * Everything that is needed to play one game. Without limits on time, one order always gives the same game.
 *
 * @param number the game's place in its match, from 0
 * @param variant the variant's id
 * @param opening where the players take over
 * @param white who plays White
 * @param black who plays Black
 * @param conditions the limits, the clocks and the adjudication
 */
public record GameOrder(int number, String variant, Opening opening, Seat white, Seat black, Conditions conditions)
        implements Serializable {
    /**
     * A player in one game.
     *
     * @param name its name in the standings
     * @param player what it is, as a user would type it
     * @param seed the seed of its chance in this game
     */
    public record Seat(String name, String player, long seed) implements Serializable {}

    public Seat seat(Side side) {
        return side == Side.WHITE ? white : black;
    }
}
