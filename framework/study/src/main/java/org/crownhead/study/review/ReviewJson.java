package org.crownhead.study.review;

import java.util.List;
import java.util.OptionalDouble;
import org.crownhead.player.Score;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/**
 * A game's review as JSON.
 *
 * @param game its place in its file, from 1
 */
public record ReviewJson(long game, AccuracyJson accuracy, List<ReviewedMoveJson> moves) {
    /** Null for a side that never had a choice. */
    public record AccuracyJson(
            @Nullable Double white, @Nullable Double black) {}

    /**
     * A move, with the mover's figures.
     *
     * @param score in centipawns, after the move; null if the game is decided
     * @param mate the moves to a forced win, this one included, or negative to a loss
     * @param points the expected points after the move
     * @param loss the expected points that it gives away
     * @param line the best line, which begins with {@code best}
     */
    public record ReviewedMoveJson(
            int ply,
            String move,
            @Nullable Integer score,
            @Nullable Integer mate,
            double points,
            double loss,
            String best,
            List<String> line,
            @Nullable String judgement) {
        public static ReviewedMoveJson of(MoveReview move) {
            Score score = move.score();
            return new ReviewedMoveJson(
                    move.index() + 1,
                    move.move().text(),
                    score.isForced() ? null : score.value(),
                    score.isForced() ? score.value() : null,
                    round(score.expectedPoints(), 1000),
                    round(move.loss(), 1000),
                    move.bestMove().text(),
                    move.bestLine(),
                    move.judgement().map(Judgement::id).orElse(null));
        }
    }

    public static ReviewJson of(long game, GameReview review) {
        return new ReviewJson(
                game,
                new AccuracyJson(accuracy(review, Side.WHITE), accuracy(review, Side.BLACK)),
                review.moves().stream().map(ReviewedMoveJson::of).toList());
    }

    private static @Nullable Double accuracy(GameReview review, Side side) {
        OptionalDouble accuracy = review.accuracy(side);
        return accuracy.isPresent() ? round(accuracy.getAsDouble(), 10) : null;
    }

    private static double round(double value, int parts) {
        return (double) Math.round(value * parts) / parts;
    }
}
