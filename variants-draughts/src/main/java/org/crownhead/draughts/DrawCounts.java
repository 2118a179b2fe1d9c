package org.crownhead.draughts;

import java.util.Arrays;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.DraughtsMove;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.board.SquareBits;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.draughts.rules.MoveLimit;
import org.crownhead.draughts.rules.MoveLimit.Ending;
import org.crownhead.spi.Side;

/**
 * Runs a variant's {@linkplain MoveLimit counts of moves} over a board's history. A search asks at every node, so the
 * number of pieces and the board's reversible plies rule out most counts first. A set of counts has a bit for each.
 */
final class DrawCounts {
    static final int NONE = -1;

    private final MoveLimit[] counts;
    private final long[] restartingMoves;
    private final SquareBits longDiagonal;
    // The counts that an advance does not restart, and the fewest plies in which one of the others runs out.
    private final int outlastingAdvances;
    private final int shortestOfOthers;
    // By the number of pieces on the board, the counts that may be running: with a single piece on one side, and
    // without.
    private final int[] withLonePiece = new int[2 * DraughtsRuleSet.MAX_PIECES + 1];
    private final int[] withoutLonePiece = new int[withLonePiece.length];

    DrawCounts(DraughtsRuleSet rules, Geometry geometry) {
        counts = rules.draws().counts().toArray(new MoveLimit[0]);
        restartingMoves =
                Arrays.stream(counts).mapToLong(DrawCounts::restartingMoves).toArray();
        longDiagonal = rules.board().hasLongDiagonal() ? geometry.longDiagonal() : SquareBits.EMPTY;
        int outlasting = 0;
        int shortest = Integer.MAX_VALUE;
        for (int count = 0; count < counts.length; count++) {
            if (isRestartedByAdvance(count)) {
                shortest = Math.min(shortest, fewestPlies(counts[count]));
            } else {
                outlasting |= 1 << count;
            }
            indexByPieces(count);
        }
        outlastingAdvances = outlasting;
        shortestOfOthers = shortest;
    }

    int size() {
        return counts.length;
    }

    /** Returns the index of the first count that has run out, or {@link #NONE}. */
    int reached(DraughtsBoard board) {
        int candidates = board.reversiblePlies() < shortestOfOthers ? outlastingAdvances : -1;
        if (candidates != 0) {
            int ours = board.countOurs();
            int theirs = board.countTheirs();
            candidates &= (ours == 1 || theirs == 1 ? withLonePiece : withoutLonePiece)[ours + theirs];
        }
        return candidates == 0 ? NONE : firstReached(board, candidates);
    }

    int pliesLeft(DraughtsBoard board, int count) {
        MoveLimit limit = counts[count];
        long restarts = restartingMoves[count];
        int counted = 0;
        while (counted < board.plies()
                && !DraughtsMove.has(board.move(counted), restarts)
                && appliesIn(limit, board, counted)
                && appliesIn(limit, board, counted + 1)) {
            counted++;
        }
        return fewestPlies(limit) - counted;
    }

    private void indexByPieces(int count) {
        MoveLimit limit = counts[count];
        boolean needsLoneKing = limit.ending().hasLoneKing();
        for (int pieces = 0; pieces < withLonePiece.length; pieces++) {
            int counted = needsLoneKing ? pieces - 1 : pieces;
            if (limit.isUnconditional() || limit.matchesMaterial(counted, counted)) {
                withLonePiece[pieces] |= 1 << count;
                withoutLonePiece[pieces] |= needsLoneKing ? 0 : 1 << count;
            }
        }
    }

    private int firstReached(DraughtsBoard board, int candidates) {
        for (int rest = candidates; rest != 0; rest &= rest - 1) {
            int count = Integer.numberOfTrailingZeros(rest);
            int longestRun = isRestartedByAdvance(count) ? board.reversiblePlies() : board.plies();
            if (longestRun >= fewestPlies(counts[count]) && isReached(count, board)) {
                return count;
            }
        }
        return NONE;
    }

    private boolean isReached(int count, DraughtsBoard board) {
        MoveLimit limit = counts[count];
        boolean loneKingHasMoved = limit.loneKingMoves()
                && isLoneKing(limit, board, board.sideToMove().opponent(), 0);
        int plies = 2 * limit.moves() - (loneKingHasMoved ? 1 : 0);
        // Most counts fail in the position where they would have begun, and most others on a move since.
        if (board.plies() < plies || !appliesIn(limit, board, plies)) {
            return false;
        }
        for (int back = 0; back < plies; back++) {
            if (DraughtsMove.has(board.move(back), restartingMoves[count])) {
                return false;
            }
        }
        for (int back = 0; back < plies; back++) {
            if (!appliesIn(limit, board, back)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether every irreversible move restarts a count. A capture restarts all that anything does. */
    private boolean isRestartedByAdvance(int count) {
        return DraughtsMove.has(restartingMoves[count], DraughtsMove.ADVANCE | DraughtsMove.BY_MAN);
    }

    private static int fewestPlies(MoveLimit limit) {
        return 2 * limit.moves() - (limit.loneKingMoves() ? 1 : 0);
    }

    private static long restartingMoves(MoveLimit limit) {
        return switch (limit.restartedBy()) {
            case NOTHING -> 0;
            case CAPTURE -> DraughtsMove.CAPTURE;
            case CAPTURE_OR_CROWNING -> DraughtsMove.CAPTURE | DraughtsMove.CROWNING;
            case CAPTURE_OR_ADVANCE -> DraughtsMove.CAPTURE | DraughtsMove.ADVANCE;
            case CAPTURE_OR_MAN_MOVE -> DraughtsMove.CAPTURE | DraughtsMove.BY_MAN;
        };
    }

    private boolean appliesIn(MoveLimit limit, DraughtsBoard board, int back) {
        if (limit.ending().hasLoneKing()) {
            return isLoneKing(limit, board, Side.WHITE, back) || isLoneKing(limit, board, Side.BLACK, back);
        }
        if (limit.isUnconditional()) {
            return true;
        }
        int whiteKings = board.countKings(Side.WHITE, back);
        int blackKings = board.countKings(Side.BLACK, back);
        return (limit.ending() == Ending.ANY || (whiteKings > 0 && blackKings > 0))
                && limit.matchesMaterial(
                        board.count(Side.WHITE, back) + board.count(Side.BLACK, back), whiteKings + blackKings);
    }

    private boolean isLoneKing(MoveLimit limit, DraughtsBoard board, Side side, int back) {
        Side enemy = side.opponent();
        return board.count(side, back) == 1
                && board.countKings(side, back) == 1
                && limit.matchesMaterial(board.count(enemy, back), board.countKings(enemy, back))
                && (limit.ending() == Ending.LONE_KING
                        || (board.count(side, back, longDiagonal) == 1 && board.count(enemy, back, longDiagonal) == 0));
    }
}
