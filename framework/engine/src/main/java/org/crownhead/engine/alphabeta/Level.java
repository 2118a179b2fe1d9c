package org.crownhead.engine.alphabeta;

import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Evaluator;
import org.crownhead.player.Limits;
import org.crownhead.spi.Board;
import org.crownhead.spi.Keys;

/**
 * A skill level for playing against people. None searches to depth 2: with much noise, that is weaker than depth 1 in
 * games with forced captures.
 *
 * @param limits replace the command's depth and node limits
 * @param noise the largest error added to the evaluation
 * @param randomMoveRate the fraction of moves picked at random
 */
record Level(Limits limits, int noise, double randomMoveRate) {
    static final Level FULL_STRENGTH = new Level(Limits.NONE, 0, 0);
    static final List<Level> ALL = List.of(
            new Level(Limits.NONE.withDepth(1), 500, 0.5),
            new Level(Limits.NONE.withDepth(1), 350, 0.2),
            new Level(Limits.NONE.withDepth(1), 200, 0.06),
            new Level(Limits.NONE.withNodes(300), 160, 0.01),
            new Level(Limits.NONE.withNodes(650), 80, 0),
            new Level(Limits.NONE.withNodes(2_500), 30, 0),
            new Level(Limits.NONE.withNodes(12_000), 0, 0),
            new Level(Limits.NONE.withNodes(120_000), 0, 0));

    Level withNoise(int noise) {
        return new Level(limits, noise, randomMoveRate);
    }

    Limits restrict(Limits given) {
        Limits times = new Limits(
                OptionalInt.empty(), OptionalLong.empty(), given.moveTime(), given.clock(), given.opponentClock());
        return limits.equals(Limits.NONE) ? given : limits.over(times);
    }

    /** Adds noise that depends only on the seed and the position, so that transposition table entries stay valid. */
    Evaluation addNoise(Evaluation exact, long seed) {
        return noise == 0
                ? exact
                : position -> new NoisyEvaluator(exact.newEvaluator(position), position.board(), seed, noise);
    }

    private record NoisyEvaluator(Evaluator exact, Board board, long seed, int noise) implements Evaluator {
        @Override
        public void onMake() {
            exact.onMake();
        }

        @Override
        public void onUnmake() {
            exact.onUnmake();
        }

        @Override
        public boolean usesMobility() {
            return exact.usesMobility();
        }

        @Override
        public int score(int mobility) {
            return exact.score(mobility) + Math.floorMod(Keys.of(seed, board.key()), 2 * noise + 1) - noise;
        }

        @Override
        public long correctionKeys() {
            return exact.correctionKeys();
        }
    }
}
