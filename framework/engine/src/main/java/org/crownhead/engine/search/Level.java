package org.crownhead.engine.search;

import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Evaluator;
import org.crownhead.player.Limits;
import org.crownhead.spi.Board;
import org.crownhead.spi.Keys;

/**
 * A handicap for playing against people. None looks exactly two plies ahead: with a large blur, that is weaker than one
 * ply in games where captures are forced.
 *
 * @param limits how far it looks, in place of the command's depth and nodes
 * @param blur the most by which it misjudges a position
 * @param whims the share of its moves that it picks at random
 */
record Level(Limits limits, int blur, double whims) {
    static final Level FULL_STRENGTH = new Level(Limits.NONE, 0, 0);
    static final List<Level> ALL = List.of(
            new Level(Limits.NONE.withDepth(1), 500, 0.5),
            new Level(Limits.NONE.withDepth(1), 350, 0.2),
            new Level(Limits.NONE.withDepth(1), 200, 0.06),
            new Level(Limits.NONE.withNodes(400), 160, 0.01),
            new Level(Limits.NONE.withNodes(1_500), 80, 0),
            new Level(Limits.NONE.withNodes(6_000), 30, 0),
            new Level(Limits.NONE.withNodes(40_000), 0, 0),
            new Level(Limits.NONE.withNodes(400_000), 0, 0));

    Limits restrict(Limits given) {
        Limits times = new Limits(
                OptionalInt.empty(), OptionalLong.empty(), given.moveTime(), given.clock(), given.opponentClock());
        return limits.equals(Limits.NONE) ? given : limits.over(times);
    }

    /** Adds an error that is the same whenever a position comes again in a game, as the table needs it to be. */
    Evaluation blurred(Evaluation sharp, long seed) {
        return blur == 0 ? sharp : position -> new Blurred(sharp.follow(position), position.board(), seed, blur);
    }

    private record Blurred(Evaluator sharp, Board board, long seed, int blur) implements Evaluator {
        @Override
        public void made() {
            sharp.made();
        }

        @Override
        public void unmade() {
            sharp.unmade();
        }

        @Override
        public int score(int mobility) {
            return sharp.score(mobility) + Math.floorMod(Keys.of(seed, board.key()), 2 * blur + 1) - blur;
        }

        @Override
        public long outline() {
            return sharp.outline();
        }
    }
}
