package org.crownhead.study.review;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.crownhead.game.Game;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Ply;
import org.crownhead.records.Tags;

/**
 * Reviews games in two passes. The first searches every position, from the last to the first, so that the player's
 * table knows what happened later. The second searches more deeply before and after the moves that seem to lose most.
 */
public final class Reviewer {
    /** A little less than an inaccuracy loses. */
    private static final double DOUBTFUL_FALL = 0.04;

    private static final int PLIES_PER_DEEPER_SEARCH = 4;
    private static final int LEAST_DEEPER_SEARCHES = 6;

    /** The first pass's usual share of the time. */
    private static final double FIRST_PASS = 0.6;

    private final Analyst analyst;

    public Reviewer(Analyst analyst) {
        this.analyst = analyst;
    }

    /**
     * Reviews a record's main line.
     *
     * @param progress is told the share of the work that is done, between searches; what it throws ends the review
     */
    public GameReview review(GameRecord record, DoubleConsumer progress) throws InterruptedException {
        Game start = Game.from(Tags.start(record.variant(), record.tags(), warning -> {}));
        return new GameReview(record, review(new SearchedLine(start, record.plies()), progress));
    }

    /** Reviews one move, given as text, of a game. */
    public MoveReview review(Game game, String move) throws InterruptedException {
        return review(new SearchedLine(game, List.of(Ply.of(game.move(move).text()))), share -> {})
                .get(0);
    }

    private List<MoveReview> review(SearchedLine line, DoubleConsumer progress) throws InterruptedException {
        int plies = line.plies();
        for (int index = plies; index >= 0; index--) {
            progress.accept(FIRST_PASS * (plies - index) / (plies + 1));
            if (line.needsSearch(index)) {
                line.search(index, analyst);
            }
        }
        checkDoubtfulMoves(line, done -> progress.accept(FIRST_PASS + (1 - FIRST_PASS) * done));
        for (MoveReview move : line.reviews()) {
            if (move.judgement().isPresent()) {
                line.continueBestLine(move.index(), analyst);
            }
        }
        return line.reviews();
    }

    /** A deeper search changes the verdicts on both sides of its position, so the worst is sought anew each time. */
    private void checkDoubtfulMoves(SearchedLine line, DoubleConsumer progress) throws InterruptedException {
        int budget = Math.max(LEAST_DEEPER_SEARCHES, line.plies() / PLIES_PER_DEEPER_SEARCH);
        BitSet checked = new BitSet();
        BitSet deepened = new BitSet();
        while (deepened.cardinality() < budget) {
            progress.accept((double) deepened.cardinality() / budget);
            Optional<MoveReview> worst = line.reviews().stream()
                    .filter(move -> !checked.get(move.index()) && move.fall() >= DOUBTFUL_FALL)
                    .max(Comparator.comparingDouble(MoveReview::fall));
            if (worst.isEmpty()) {
                return;
            }
            int index = worst.get().index();
            checked.set(index);
            deepen(line, line.skipForced(index + 1), deepened);
            deepen(line, index, deepened);
        }
    }

    private void deepen(SearchedLine line, int index, BitSet deepened) throws InterruptedException {
        if (line.needsSearch(index) && !deepened.get(index)) {
            deepened.set(index);
            line.search(index, analyst.deeper());
        }
    }
}
