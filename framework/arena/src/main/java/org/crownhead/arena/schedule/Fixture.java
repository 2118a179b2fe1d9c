package org.crownhead.arena.schedule;

/**
 * A game's place in a match. Variants and players are given by their places in the match's lists, and all counts begin
 * at 0.
 *
 * @param variant the variant
 * @param round which of the variant's openings is played
 * @param white the player of White
 * @param black the player of Black
 */
public record Fixture(int variant, int round, int white, int black) {}
