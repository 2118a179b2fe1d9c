package org.crownhead.study;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.crownhead.records.GameRecord;
import org.crownhead.study.puzzle.PuzzleFinder;
import org.crownhead.study.review.Analyst;
import org.crownhead.study.review.GameReview;
import org.crownhead.study.review.Reviewer;

/** A game's review and the puzzles that come from it. */
public record GameStudy(GameReview review, List<GameRecord> puzzles) {
    /** The share of the time that the search for puzzles usually takes. */
    private static final double PUZZLE_SHARE = 0.3;

    /**
     * Studies a record.
     *
     * @param progress is told the share of the work that is done, between searches; what it throws ends the study
     */
    public static GameStudy of(GameRecord record, Analyst analyst, boolean findsPuzzles, DoubleConsumer progress)
            throws InterruptedException {
        double rest = findsPuzzles ? PUZZLE_SHARE : 0;
        GameReview review = new Reviewer(analyst).review(record, done -> progress.accept((1 - rest) * done));
        return new GameStudy(
                review,
                findsPuzzles
                        ? new PuzzleFinder(analyst).find(review, done -> progress.accept(1 - rest * (1 - done)))
                        : List.of());
    }
}
