package org.crownhead.engine.train;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.search.SearchOptions;
import org.crownhead.engine.search.Searcher;
import org.crownhead.engine.search.Technique;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.player.Limits;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.tablebase.Prober;
import org.crownhead.tablebase.TableValue;
import org.crownhead.tablebase.Tablebase;
import org.crownhead.tablebase.index.Endgame;

/** Plays fast self-play games on one thread, and returns their quiet positions as samples. */
final class SelfPlay<B extends Board> {
    private static final int MAX_OPENING_PLIES = 10;
    private static final int MAX_PLIES = 400;
    /** The fraction of games that begin in a random ending, and the fraction that begin in one of the tables. */
    private static final double ENDING_RATE = 0.12;
    /** Such a game begins in whichever of this many positions the search judges worst. */
    private static final int TABLE_CANDIDATES = 8;
    /** The fraction of random moves, so that the games also reach positions that good play avoids. */
    private static final double EXPLORATION = 0.01;
    /** Draw adjudication: a level endgame with no capture for so many plies teaches little. */
    private static final int DRAW_PLIES = 16;

    private static final double DRAW_MARGIN = 0.04;
    /** Win adjudication: the plies for which the score must stay decisive. */
    private static final int WIN_PLIES = 6;

    private static final double WIN_MARGIN = 0.4525;
    /** The fraction of games without win adjudication, to learn how to convert and whether the score was right. */
    private static final double PLAY_OUT_RATE = 0.15;

    private final Variant<B> variant;
    private final Features features;
    private final Searcher searcher;
    private final Evaluation evaluation;
    private final Limits limits;
    private final RandomGenerator random;
    private final Optional<RandomEndings<B>> endings;
    private final Optional<Tablebase<B>> tables;
    private final Optional<Prober<B>> prober;
    private final int fullBoard;
    private final MoveList moves = new MoveList();

    /** A position's best move and its expected points, which are exact if they come from a table. */
    private record Judgement(long move, double points, boolean isExact) {
        boolean isDecisive() {
            return Math.abs(points - 0.5) > (isExact ? 0 : WIN_MARGIN);
        }
    }

    /** The features and the tables, which must hold at least one, are the variant's. */
    @SuppressWarnings("unchecked")
    SelfPlay(
            Features features,
            Evaluation evaluation,
            int nodes,
            Optional<Tablebase<?>> tables,
            RandomGenerator random) {
        this.variant = (Variant<B>) features.variant();
        this.features = features;
        this.searcher =
                new Searcher(1, 1, new SearchOptions(Technique.defaultsFor(variant), evaluation.searchSettings()));
        this.evaluation = evaluation;
        this.limits = Limits.NONE.withNodes(nodes);
        this.random = random;
        this.endings = RandomEndings.of(variant);
        this.tables = tables.map(any -> (Tablebase<B>) any);
        this.prober = this.tables.map(Tablebase::newProber);
        this.fullBoard = features.of(Position.start(variant)).length;
    }

    List<TrainingSample> playGame() {
        double start = random.nextDouble();
        if (start >= 1 - ENDING_RATE && tables.isPresent()) {
            return play(misjudgedEnding(tables.get()), MAX_PLIES);
        }
        Optional<Position<B>> ending =
                start < ENDING_RATE ? endings.flatMap(all -> all.next(random)) : Optional.empty();
        return play(ending.orElseGet(this::randomOpening), random.nextDouble() < PLAY_OUT_RATE ? MAX_PLIES : WIN_PLIES);
    }

    private List<TrainingSample> play(Position<B> position, int maxWonPlies) {
        GameLabels labels = new GameLabels();
        Optional<Outcome> outcome = outcomeOrClaim(position);
        int drawnPlies = 0;
        int wonPlies = 0;
        int pieces = fullBoard;
        while (outcome.isEmpty() && labels.size() < MAX_PLIES && drawnPlies < DRAW_PLIES && wonPlies < maxWonPlies) {
            Judgement best = judge(position);
            int[] active = features.of(position);
            boolean isRandomMove = random.nextDouble() < EXPLORATION;
            labels.add(
                    isQuiet(position, best.move) ? TrainingSample.toChars(active) : null,
                    position.board().sideToMove(),
                    best.points,
                    best.isExact || isRandomMove);
            boolean isLevel = active.length == pieces && Math.abs(best.points - 0.5) < DRAW_MARGIN;
            drawnPlies = isLevel && 2 * pieces < fullBoard ? drawnPlies + 1 : 0;
            wonPlies = best.isDecisive() ? wonPlies + 1 : 0;
            pieces = active.length;
            position.board().make(isRandomMove ? randomMove(position) : best.move);
            outcome = outcomeOrClaim(position);
        }
        return labels.samples(outcome);
    }

    /** In a drawn ending the search moves, since it heads for the positions that the network overrates. */
    private Judgement judge(Position<B> position) {
        int value = probe(position);
        if (value > TableValue.DRAW) {
            long move = prober.orElseThrow()
                    .bestMove(position.board())
                    .orElseGet(() -> search(position).move());
            return new Judgement(move, GameLabels.ofTableValue(value), true);
        }
        Searcher.ScoredMove best = search(position);
        return value == TableValue.DRAW
                ? new Judgement(best.move(), GameLabels.ofTableValue(value), true)
                : new Judgement(best.move(), GameLabels.ofScore(best.score()), false);
    }

    private Position<B> randomOpening() {
        Position<B> position = Position.start(variant, random);
        for (int ply = random.nextInt(MAX_OPENING_PLIES + 1); ply > 0 && position.countMoves() > 0; ply--) {
            position.board().make(randomMove(position));
        }
        return position;
    }

    private Position<B> misjudgedEnding(Tablebase<B> tablebase) {
        List<Endgame> built = tablebase.built();
        Position<B> worst = tablebase.randomPosition(built.get(random.nextInt(built.size())), random);
        double worstError = error(worst);
        for (int i = 1; i < TABLE_CANDIDATES; i++) {
            Position<B> position = tablebase.randomPosition(built.get(random.nextInt(built.size())), random);
            double error = error(position);
            if (error > worstError) {
                worst = position;
                worstError = error;
            }
        }
        return worst;
    }

    private double error(Position<B> position) {
        int value = probe(position);
        return value == TableValue.NOT_COVERED || position.outcome().isPresent()
                ? 0
                : Math.abs(GameLabels.ofTableValue(value)
                        - GameLabels.ofScore(search(position).score()));
    }

    private int probe(Position<B> position) {
        return prober.isPresent() ? prober.get().probe(position.board()) : TableValue.NOT_COVERED;
    }

    private Searcher.ScoredMove search(Position<B> position) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return searcher.search(position, evaluation, limits, random);
    }

    private static Optional<Outcome> outcomeOrClaim(Position<?> position) {
        return position.outcome()
                .or(() -> position.claims().stream().findFirst().map(Outcome::draw));
    }

    private boolean isQuiet(Position<B> position, long bestMove) {
        Heuristics<B> heuristics = variant.heuristics();
        return !heuristics.isForcing(position.board()) && heuristics.gain(position.board(), bestMove) <= 0;
    }

    private long randomMove(Position<B> position) {
        position.generate(moves);
        return moves.get(random.nextInt(moves.size()));
    }
}
