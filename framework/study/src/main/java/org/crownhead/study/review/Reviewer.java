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
 * Reviews games in three passes. The first searches every position, from the last to the first, so that the player's
 * table knows what happened later. The others search more deeply before and after the moves that seem to lose most.
 */
public final class Reviewer {
    /**
     * A pass that searches more deeply than the one before it.
     *
     * @param leastFall the moves that seem to lose less are left as they are
     * @param pliesPerSearch bounds its searches, and so its time
     */
    private record Check(double leastFall, int pliesPerSearch) {}

    /** Of what may be an inaccuracy, and then of what may be a blunder. */
    private static final List<Check> CHECKS = List.of(new Check(0.04, 4), new Check(0.13, 13));

    private static final int LEAST_SEARCHES = 4;

    /** The first pass's usual share of the time. */
    private static final double FIRST_PASS = 0.45;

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
        Analyst deeper = analyst;
        for (int pass = 0; pass < CHECKS.size(); pass++) {
            int passesDone = pass;
            deeper = deeper.deeper();
            check(
                    line,
                    CHECKS.get(pass),
                    deeper,
                    done -> progress.accept(FIRST_PASS + (1 - FIRST_PASS) * (passesDone + done) / CHECKS.size()));
        }
        for (MoveReview move : line.reviews()) {
            if (move.judgement().isPresent()) {
                line.continueBestLine(move.index(), analyst);
            }
        }
        return line.reviews();
    }

    /** A deeper search changes the verdicts on both sides of its position, so the worst is sought anew each time. */
    private static void check(SearchedLine line, Check check, Analyst deeper, DoubleConsumer progress)
            throws InterruptedException {
        int budget = Math.max(LEAST_SEARCHES, line.plies() / check.pliesPerSearch());
        BitSet checked = new BitSet();
        BitSet deepened = new BitSet();
        while (deepened.cardinality() < budget) {
            progress.accept((double) deepened.cardinality() / budget);
            Optional<MoveReview> worst = line.reviews().stream()
                    .filter(move -> !checked.get(move.index()) && move.fall() >= check.leastFall())
                    .max(Comparator.comparingDouble(MoveReview::fall));
            if (worst.isEmpty()) {
                return;
            }
            int index = worst.get().index();
            checked.set(index);
            deepen(line, line.skipForced(index + 1), deeper, deepened);
            deepen(line, index, deeper, deepened);
        }
    }

    private static void deepen(SearchedLine line, int index, Analyst deeper, BitSet deepened)
            throws InterruptedException {
        if (line.needsSearch(index) && !deepened.get(index)) {
            deepened.set(index);
            line.search(index, deeper);
        }
    }
}
