package org.crownhead.study.puzzle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.Analysis;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Result;
import org.crownhead.records.Tags;
import org.crownhead.spi.Side;
import org.crownhead.study.review.Analyst;
import org.crownhead.study.review.GameReview;
import org.crownhead.study.review.Judgement;
import org.crownhead.study.review.MoveReview;

/**
 * Finds the positions after a mistake in which one move alone wins. A solution goes on for as long as that holds for
 * each of the solver's moves, by two searches that are deeper than the review's first.
 */
public final class PuzzleFinder {
    /** The tag that marks a game as a puzzle. It names the mistake that gave the chance. */
    public static final String TAG = "Puzzle";

    /** The expected points that count as winning. */
    private static final double WINNING = 0.72;
    /** By so much the second best move must fall short of the best, and it must not be winning. */
    private static final double LEAST_GAP = 0.2;

    private static final int MAX_SOLVER_MOVES = 8;
    private static final List<String> KEPT_TAGS = List.of(Tags.EVENT, Tags.DATE, Tags.ROUND, Tags.WHITE, Tags.BLACK);

    private final List<Analyst> checks;

    /** Takes the analyst of the review. */
    public PuzzleFinder(Analyst analyst) {
        this.checks = List.of(analyst.deeper(), analyst.deeper().deeper());
    }

    /**
     * Returns a game's puzzles, each a record of a position and its solution.
     *
     * @param progress is told the share of the work that is done; what it throws ends the search
     */
    public List<GameRecord> find(GameReview review, DoubleConsumer progress) throws InterruptedException {
        List<MoveReview> chances =
                review.moves().stream().filter(PuzzleFinder::givesChance).toList();
        List<GameRecord> puzzles = new ArrayList<>();
        for (int i = 0; i < chances.size(); i++) {
            progress.accept((double) i / chances.size());
            MoveReview mistake = chances.get(i);
            // A puzzle's file has no history, so none is searched.
            Game start = review.record()
                    .variant()
                    .newGame(mistake.before().playOn(mistake.move()).position());
            Game solved = solve(start);
            if (hasChoice(solved)) {
                puzzles.add(record(review, mistake, solved));
            }
        }
        return puzzles;
    }

    private static boolean givesChance(MoveReview move) {
        return move.judgement()
                        .filter(judgement -> judgement != Judgement.INACCURACY)
                        .isPresent()
                && 1 - move.score().expectedPoints() >= WINNING;
    }

    /** A solution of forced moves alone, as when a man was put where it must be taken, is no puzzle. */
    private static boolean hasChoice(Game solved) {
        return Stream.iterate(solved, game -> game.plies() > 0, Game::undo)
                .anyMatch(game ->
                        game.plies() % 2 == 1 && game.undo().legalMoves().size() > 1);
    }

    /** Returns the game after the solver's last move that is the only good one. */
    private Game solve(Game start) throws InterruptedException {
        Game solved = start;
        Game game = start;
        for (int moves = 0; moves < MAX_SOLVER_MOVES && !game.isOver(); moves++) {
            Optional<Move> only = onlyMove(game);
            if (only.isEmpty()) {
                break;
            }
            solved = game.play(only.get());
            game = solved.isOver()
                    ? solved
                    : solved.play(checks.get(0).bestLine(solved).moves().get(0));
        }
        return solved;
    }

    private Optional<Move> onlyMove(Game game) throws InterruptedException {
        if (game.legalMoves().size() == 1) {
            return Optional.of(game.legalMoves().get(0));
        }
        Set<Move> choices = new HashSet<>();
        for (Analyst check : checks) {
            List<Analysis.Line> lines = check.bestLines(game, 2);
            Move best = lines.get(0).moves().get(0);
            // Whoever solves it may end the game by any move, so those need not be the only one.
            if (game.plies() > 0 && winsAtOnce(game, best)) {
                return Optional.of(best);
            }
            choices.add(best);
            if (lines.size() < 2 || choices.size() > 1 || !isClearlyBest(lines.get(0), lines.get(1))) {
                return Optional.empty();
            }
        }
        return choices.stream().findAny();
    }

    private static boolean winsAtOnce(Game game, Move move) {
        return game.play(move)
                .outcome()
                .filter(outcome -> outcome.winner() == game.turn())
                .isPresent();
    }

    private static boolean isClearlyBest(Analysis.Line best, Analysis.Line second) {
        double first = best.score().expectedPoints();
        double other = second.score().expectedPoints();
        boolean isOnlyMate =
                first == 1 && !second.score().isForced() && best.score().value() <= MAX_SOLVER_MOVES;
        return isOnlyMate || (first >= WINNING && other < WINNING && first - other >= LEAST_GAP);
    }

    private static GameRecord record(GameReview review, MoveReview mistake, Game solved) {
        Map<String, String> tags = new LinkedHashMap<>(review.record().tags());
        tags.keySet().retainAll(KEPT_TAGS);
        Side solver = solved.start().turn();
        return GameRecord.of(solved)
                .withTags(tags)
                .withTag(TAG, "after " + review.label(mistake))
                .withResult(Result.UNKNOWN)
                .withComment(solver + " to play and win.");
    }
}
