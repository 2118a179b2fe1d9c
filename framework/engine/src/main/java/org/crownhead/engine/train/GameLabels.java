package org.crownhead.engine.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.crownhead.player.Score;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.crownhead.tablebase.TableValue;
import org.jspecify.annotations.Nullable;

/** Labels the positions of one game by TD(λ), from the searches or the endgame tables that judged them. */
final class GameLabels {
    /** How much of a position's label comes from the next one's rather than from its own search. */
    private static final double LAMBDA = 0.7;
    /** Discounts each label towards one half per ply, so that a faster win is better. */
    private static final double DISCOUNT = 0.996;

    private final List<Step> steps = new ArrayList<>();

    private static final class Step {
        final char @Nullable [] features;
        final Side mover;
        final double points;
        final boolean isFinal;

        Step(char @Nullable [] features, Side mover, double points, boolean isFinal) {
            this.features = features;
            this.mover = mover;
            this.points = points;
            this.isFinal = isFinal;
        }
    }

    /** Returns the mover's expected points at a search's score. */
    static double ofScore(int score) {
        return Score.estimate(score).expectedPoints();
    }

    /** Returns the mover's points by a table, discounted over the plies to the end. */
    static double ofTableValue(int value) {
        if (value == TableValue.DRAW) {
            return 0.5;
        }
        return 0.5 + (TableValue.isWin(value) ? 0.5 : -0.5) * Math.pow(DISCOUNT, TableValue.plies(value));
    }

    int size() {
        return steps.size();
    }

    /**
     * Adds the game's next position.
     *
     * @param features null if the position is not quiet, and so gives no sample
     * @param isFinal whether the rest of the game says nothing more of it: a table has judged it, or a random move follows
     */
    void add(char @Nullable [] features, Side mover, double points, boolean isFinal) {
        steps.add(new Step(features, mover, points, isFinal));
    }

    /** Returns the samples of a game that has ended so, or else was adjudicated. */
    List<TrainingSample> samples(Optional<Outcome> outcome) {
        List<TrainingSample> samples = new ArrayList<>();
        double target = 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            double nextValue = i == steps.size() - 1
                    ? outcome.map(end -> end.points(step.mover)).orElse(step.points)
                    : 1 - target;
            double blend = step.isFinal ? step.points : LAMBDA * nextValue + (1 - LAMBDA) * step.points;
            target = 0.5 + DISCOUNT * (blend - 0.5);
            if (step.features != null) {
                samples.add(new TrainingSample(step.features, step.mover, (float) target));
            }
        }
        return samples;
    }
}
