package org.crownhead.draughts.movegen;

import static org.crownhead.draughts.rules.DraughtsRuleSet.MAX_PIECES;

import java.util.List;
import java.util.Set;
import org.crownhead.draughts.rules.CaptureCriterion;

/**
 * An ordered list of {@link CaptureCriterion criteria} turned into weights, so that the captures that may be played are those
 * with the highest score. Each criterion outweighs all the later ones together.
 */
public record CapturePriority(long perPiece, long perKing, long byKing, long perOrder) {
    /** Large enough that n kings are worth more than 2n - 1 men, and less than 2n, for any n. */
    private static final long MAN = 64;

    private static final long KING = 2 * MAN - 1;

    private static final Set<CaptureCriterion> COUNTING =
            Set.of(CaptureCriterion.MOST_PIECES, CaptureCriterion.MOST_KINGS, CaptureCriterion.HIGHEST_VALUE);

    public static CapturePriority of(List<CaptureCriterion> criteria) {
        CapturePriority priority = new CapturePriority(0, 0, 0, 0);
        int counting = 0;
        for (CaptureCriterion criterion : criteria) {
            // Any two of these settle the third, whose weight would overflow a score.
            if (COUNTING.contains(criterion) && ++counting == COUNTING.size()) {
                continue;
            }
            priority = switch (criterion) {
                case MOST_PIECES -> priority.then(MAX_PIECES, new CapturePriority(1, 0, 0, 0));
                case MOST_KINGS -> priority.then(MAX_PIECES, new CapturePriority(0, 1, 0, 0));
                case HIGHEST_VALUE -> priority.then(MAX_PIECES * KING, new CapturePriority(MAN, KING - MAN, 0, 0));
                case BY_KING -> priority.then(1, new CapturePriority(0, 0, 1, 0));
                case KINGS_EARLIEST -> priority.then((1L << MAX_PIECES) - 1, new CapturePriority(0, 0, 0, 1));
            };
        }
        return priority;
    }

    /**
     * Scores a capture.
     *
     * @param kings their kings, as an enemy set like the victims
     * @param order what {@link #orderAfter} gave for the last victim
     */
    public long score(boolean isByKing, long victims, long kings, long order) {
        return perPiece * Long.bitCount(victims)
                + perKing * Long.bitCount(victims & kings)
                + (isByKing ? byKing : 0)
                + perOrder * order;
    }

    /** Adds a victim to a sort key, initially 0, that is greater the earlier kings are captured. */
    long orderAfter(long order, long earlierVictims, boolean isKing) {
        return perOrder == 0 || !isKing ? order : order | 1L << (MAX_PIECES - 1 - Long.bitCount(earlierVictims));
    }

    /** Returns whether it matters if a victim is a man or a king. */
    boolean weighsVictims() {
        return perKing != 0 || perOrder != 0;
    }

    /** Returns whether the best captures of a piece are its longest. */
    boolean prefersLonger() {
        return perPiece != 0 && !weighsVictims();
    }

    private CapturePriority then(long highestScore, CapturePriority next) {
        long scale = highestScore + 1;
        return new CapturePriority(
                perPiece * scale + next.perPiece,
                perKing * scale + next.perKing,
                byKing * scale + next.byKing,
                perOrder * scale + next.perOrder);
    }
}
