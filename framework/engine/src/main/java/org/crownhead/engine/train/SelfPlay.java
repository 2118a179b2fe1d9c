package org.crownhead.engine.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.search.Budget;
import org.crownhead.engine.search.Candidate;
import org.crownhead.engine.search.Lessons;
import org.crownhead.engine.search.Search;
import org.crownhead.engine.search.Technique;
import org.crownhead.engine.search.TranspositionTable;
import org.crownhead.game.Position;
import org.crownhead.player.Limits;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/**
 * Plays quick games against itself on one thread, and labels their quiet positions by temporal differences: each with a
 * blend of its own search score and of all that came after.
 */
final class SelfPlay {
    private static final int MOST_OPENING_PLIES = 10;
    private static final int MOST_PLIES = 400;
    /** The share of moves made at random, so that the games also visit what good play avoids. */
    private static final double EXPLORATION = 0.01;
    /** How much of a position's label comes from the next one's rather than from its own search. */
    private static final double LAMBDA = 0.7;
    /** Draws each label towards one half with every ply, so that a nearer win is a better one. */
    private static final double DISCOUNT = 0.996;
    /** A level ending in which nothing is taken for so many plies teaches little, and is broken off. */
    private static final int IDLE_PLIES = 16;

    private static final int LEVEL_SCORE = 40;
    /** A game in which one side has been sure to win for so many plies is broken off too. */
    private static final int DECIDED_PLIES = 6;

    private static final int DECIDED_SCORE = 3 * Evaluation.SCALE;
    /** The share of games that are played out all the same, to learn how to win and whether the winner was right. */
    private static final double PLAYED_OUT = 0.15;

    private final Features features;
    private final Search.Tools tools;
    private final Limits limits;
    private final RandomGenerator random;
    private final MoveList moves = new MoveList();

    /** One searched position; {@code seen} is null if it is not quiet enough to learn from. */
    private static final class Step {
        final char @Nullable [] seen;
        final Side mover;
        final double points;
        final boolean explores;

        Step(char @Nullable [] seen, Side mover, int score, boolean explores) {
            this.seen = seen;
            this.mover = mover;
            this.points = 1 / (1 + Math.exp(-(double) score / Evaluation.SCALE));
            this.explores = explores;
        }
    }

    SelfPlay(Features features, Evaluation evaluation, int nodes, RandomGenerator random) {
        this.features = features;
        this.tools = new Search.Tools(
                evaluation, new TranspositionTable(1), new Lessons(), Technique.suiting(features.variant()));
        this.limits = Limits.NONE.withNodes(nodes);
        this.random = random;
    }

    List<Sample> playGame() {
        Position<?> position = Position.start(features.variant(), random);
        int fullBoard = features.of(position).length;
        for (int ply = random.nextInt(MOST_OPENING_PLIES + 1); ply > 0 && position.countMoves() > 0; ply--) {
            position.board().make(randomMove(position));
        }
        List<Step> steps = new ArrayList<>();
        Optional<Outcome> outcome = ending(position);
        int idle = 0;
        int pieces = fullBoard;
        int decided = 0;
        int mostDecided = random.nextDouble() < PLAYED_OUT ? MOST_PLIES : DECIDED_PLIES;
        while (outcome.isEmpty() && steps.size() < MOST_PLIES && idle < IDLE_PLIES && decided < mostDecided) {
            tools.nextMove();
            Candidate best = new Search(position, tools, new Budget(limits, () -> false), random)
                    .run(1, () -> {})
                    .get(0);
            int[] seen = features.of(position);
            boolean explores = random.nextDouble() < EXPLORATION;
            steps.add(new Step(
                    isQuiet(position, best.move()) ? narrow(seen) : null,
                    position.board().sideToMove(),
                    best.score(),
                    explores));
            idle = seen.length == pieces && 2 * pieces < fullBoard && Math.abs(best.score()) < LEVEL_SCORE
                    ? idle + 1
                    : 0;
            decided = Math.abs(best.score()) > DECIDED_SCORE ? decided + 1 : 0;
            pieces = seen.length;
            position.board().make(explores ? randomMove(position) : best.move());
            outcome = ending(position);
        }
        return label(steps, outcome);
    }

    private static Optional<Outcome> ending(Position<?> position) {
        return position.outcome()
                .or(() -> position.claims().stream().findFirst().map(Outcome::draw));
    }

    private static List<Sample> label(List<Step> steps, Optional<Outcome> outcome) {
        List<Sample> samples = new ArrayList<>();
        double later = 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            double sequel = i == steps.size() - 1
                    ? outcome.map(end -> end.points(step.mover)).orElse(step.points)
                    : 1 - later;
            // What follows a random move says nothing of the position before it.
            double blend = step.explores ? step.points : LAMBDA * sequel + (1 - LAMBDA) * step.points;
            later = 0.5 + DISCOUNT * (blend - 0.5);
            if (step.seen != null) {
                samples.add(new Sample(step.seen, step.mover, (float) later));
            }
        }
        return samples;
    }

    private static <B extends Board> boolean isQuiet(Position<B> position, long bestMove) {
        Heuristics<B> heuristics = position.variant().heuristics();
        return !heuristics.isForcing(position.board()) && heuristics.gain(position.board(), bestMove) <= 0;
    }

    private long randomMove(Position<?> position) {
        position.generate(moves);
        return moves.get(random.nextInt(moves.size()));
    }

    static char[] narrow(int[] features) {
        char[] narrow = new char[features.length];
        for (int i = 0; i < features.length; i++) {
            narrow[i] = (char) features[i];
        }
        return narrow;
    }
}
