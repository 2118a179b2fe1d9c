package org.crownhead.draughts;

import org.crownhead.draughts.DrawCount.Ending;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** Ends a game: by a side having no move, or by one of the variant's draws, all of which are automatic. */
final class DraughtsRules implements Rules<DraughtsBoard> {
    private static final Outcome WHITE_WINS = Outcome.win(Side.WHITE, "no-moves");
    private static final Outcome BLACK_WINS = Outcome.win(Side.BLACK, "no-moves");
    private static final Outcome THREEFOLD = Outcome.draw("threefold-repetition");
    private static final Outcome MOVE_LIMIT = Outcome.draw("move-limit");
    private static final Outcome ONE_PIECE_EACH = Outcome.draw("one-piece-each");

    private final RuleSet rules;
    private final DraughtsGenerator generator;
    private final DrawCount[] counts;
    private final long longDiagonal;

    DraughtsRules(RuleSet rules, Geometry geometry, DraughtsGenerator generator) {
        this.rules = rules;
        this.generator = generator;
        counts = rules.draws().counts().toArray(new DrawCount[0]);
        longDiagonal = rules.board().hasLongDiagonal() ? geometry.longDiagonal() : 0;
    }

    @Override
    public Outcome outcome(DraughtsBoard board) {
        return board.isWhiteToMove() == (rules.noMove() == RuleSet.NoMove.WINS) ? WHITE_WINS : BLACK_WINS;
    }

    @Override
    public @Nullable Outcome adjudicate(DraughtsBoard board) {
        if (rules.draws().onePieceEach()
                && Long.bitCount(board.us()) == 1
                && Long.bitCount(board.them()) == 1
                && !generator.mover(board).mustCapture(board)) {
            return ONE_PIECE_EACH;
        }
        if (hasStoodBefore(board, 2)) {
            return THREEFOLD;
        }
        for (DrawCount count : counts) {
            if (hasRunOut(count, board)) {
                return MOVE_LIMIT;
            }
        }
        return null;
    }

    /** Returns whether repetition draws this game and the position has stood at least so many times before. */
    boolean hasStoodBefore(DraughtsBoard board, int times) {
        if (!rules.draws().threefold()) {
            return false;
        }
        int seen = 0;
        for (int back = 2; back <= board.plies() && seen < times; back += 2) {
            if (Moves.has(board.move(back - 2) | board.move(back - 1), Moves.CAPTURE | Moves.ADVANCE)) {
                break;
            }
            seen += board.isSameAs(back) ? 1 : 0;
        }
        return seen == times;
    }

    private boolean hasRunOut(DrawCount count, DraughtsBoard board) {
        boolean loneKingHasMoved = count.loneKingMoves() && isLoneKing(count, board.them(), board.us(), board.kings());
        int plies = 2 * count.moves() - (loneKingHasMoved ? 1 : 0);
        if (board.plies() < plies) {
            return false;
        }
        // Most counts fail on the last move or in the position where they would have begun, so those are tried first.
        long restarts = count.restartedBy().flags;
        if (Moves.has(board.move(0), restarts) || !runsIn(count, board, plies)) {
            return false;
        }
        for (int back = 0; back < plies; back++) {
            if (Moves.has(board.move(back), restarts) || !runsIn(count, board, back)) {
                return false;
            }
        }
        return true;
    }

    private boolean runsIn(DrawCount count, DraughtsBoard board, int back) {
        long us = board.us(back);
        long them = board.them(back);
        long kings = board.kings(back);
        if (count.ending().hasLoneKing()) {
            return isLoneKing(count, us, them, kings) || isLoneKing(count, them, us, kings);
        }
        return (count.ending() == Ending.ANY || ((us & kings) != 0 && (them & kings) != 0))
                && count.admits(us | them, kings);
    }

    private boolean isLoneKing(DrawCount count, long pieces, long enemies, long kings) {
        return Long.bitCount(pieces) == 1
                && (pieces & kings) != 0
                && count.admits(enemies, kings)
                && (count.ending() == Ending.LONE_KING || ((pieces | enemies) & longDiagonal) == pieces);
    }
}
