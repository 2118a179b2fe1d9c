package org.crownhead.study.review;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Tags;
import org.crownhead.records.syntax.MoveNumbering;
import org.crownhead.spi.Side;

/** The verdicts on the moves of a record's main line. A null move or a setup has none. */
public record GameReview(GameRecord record, List<MoveReview> moves) {
    /** A move that loses so many expected points has half the accuracy of the best: a blunder, just. */
    private static final double HALVING_LOSS = 0.15;

    /**
     * Returns a side's accuracy, from 0 to 100, unless it never had a choice. It lies halfway between the arithmetic and
     * the harmonic mean of its moves' accuracies, so that many easy moves do not hide one blunder.
     */
    public OptionalDouble accuracy(Side side) {
        double[] each = moves.stream()
                .filter(move -> move.move().side() == side && move.hadChoice())
                .mapToDouble(move -> 100 * Math.pow(0.5, move.loss() / HALVING_LOSS))
                .toArray();
        double harmonic = each.length / Arrays.stream(each).map(one -> 1 / one).sum();
        return Arrays.stream(each).average().stream()
                .map(arithmetic -> (arithmetic + harmonic) / 2)
                .findAny();
    }

    public long count(Side side, Judgement judgement) {
        return moves.stream()
                .filter(move -> move.move().side() == side && move.judgement().equals(Optional.of(judgement)))
                .count();
    }

    /** Returns a move with its number, such as {@code 12... Nf6}. */
    public String label(MoveReview move) {
        return MoveNumbering.from(Tags.start(record.variant(), record.tags(), warning -> {}))
                        .of(move.index())
                + " " + move.move();
    }
}
