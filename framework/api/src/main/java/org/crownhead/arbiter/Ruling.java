package org.crownhead.arbiter;

/**
 * An arbiter's answer to a claim or an illegal move.
 *
 * @param endsGame whether the game is now over
 * @param explanation the decision in a sentence or two, for the players
 */
public record Ruling(boolean endsGame, String explanation) {}
