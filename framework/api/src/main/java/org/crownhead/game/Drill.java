package org.crownhead.game;

import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * An exercise for learners: win from a position drawn by lot, against the best defence.
 *
 * @param id what users type
 * @param task what is to be done, in a few words and with no full stop
 * @param mostMoves how many of the learner's moves best play needs from the hardest position
 * @param positions draws a position in the variant's notation, which the side to move must be able to win by force
 */
public record Drill(String id, String task, int mostMoves, Function<RandomGenerator, String> positions) {}
