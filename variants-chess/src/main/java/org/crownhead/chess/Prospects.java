package org.crownhead.chess;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;

/**
 * One inquiry into which sides can still win by any sequence of legal moves (5.2.2). It follows every line until the
 * game ends or the material or a blockade rules a win out. That is feasible only where play is cramped, so wherever it
 * is not, whoever has not been ruled out there gets the benefit of the doubt.
 */
final class Prospects {
    private static final int MOST_POSITIONS = 10_000;
    /** A position with more moves than this is open. */
    private static final int MOST_MOVES = 20;
    /** So is one whose moves, multiplied by those that the other side just had, are more than this. */
    private static final int MOST_MOVE_PAIRS = 36;

    /** A position on the line being followed, with the moves that are still to be tried. */
    private static final class Fork {
        final long[] moves;
        final Set<Side> hopeful;
        final boolean isCheck;
        int tried;

        Fork(long[] moves, Set<Side> hopeful, boolean isCheck) {
            this.moves = moves;
            this.hopeful = hopeful;
            this.isCheck = isCheck;
        }
    }

    private final ChessVariant variant;
    private final MoveGenerator<ChessBoard> generator;
    private final Rules<ChessBoard> rules;
    private final ChessBoard board;
    private final Set<Side> winners = EnumSet.noneOf(Side.class);
    private final Set<Long> seen = new HashSet<>();
    private final Deque<Fork> line = new ArrayDeque<>();

    Prospects(ChessVariant variant, Rules<ChessBoard> rules, ChessBoard board) {
        this.variant = variant;
        this.generator = variant.moveGenerator();
        this.rules = rules;
        this.board = board;
    }

    /** Returns the sides that might win, and leaves the board as it was. */
    Set<Side> possibleWinners() {
        enter(EnumSet.allOf(Side.class), 1, true);
        while (!line.isEmpty()) {
            Fork fork = line.getLast();
            if (fork.tried == fork.moves.length || winners.containsAll(fork.hopeful)) {
                line.removeLast();
                if (!line.isEmpty()) {
                    board.unmake();
                }
                continue;
            }
            board.make(fork.moves[fork.tried++]);
            // Only a capture, a pawn's move or a king's leaving a guarded square can change what a blockade allows.
            boolean changed = board.halfmoveClock() == 0 || fork.isCheck;
            if (!seen.add(board.key()) || !enter(fork.hopeful, fork.moves.length, changed)) {
                board.unmake();
            }
        }
        return winners;
    }

    /** Judges the position, or else adds it to the line and returns true. */
    private boolean enter(Set<Side> hopefulBefore, int movesBefore, boolean changed) {
        MoveList moves = board.scratch();
        int count = generator.count(board, moves);
        if (count == 0) {
            Optional.ofNullable(rules.outcome(board).winner()).ifPresent(winners::add);
            return false;
        }
        Set<Side> hopeful = changed ? notRuledOut(hopefulBefore) : hopefulBefore;
        if (count > MOST_MOVES || count * movesBefore > MOST_MOVE_PAIRS || seen.size() > MOST_POSITIONS) {
            winners.addAll(hopeful);
        }
        if (winners.containsAll(hopeful)) {
            return false;
        }
        moves.clear();
        generator.generate(board, moves);
        line.addLast(new Fork(moves.toArray(), hopeful, board.isCheck()));
        return true;
    }

    private Set<Side> notRuledOut(Set<Side> sides) {
        Optional<Blockade> blockade = variant.knownLaws().isWonOnlyByMate() ? Blockade.of(board) : Optional.empty();
        Set<Side> hopeful = EnumSet.noneOf(Side.class);
        for (Side side : sides) {
            if (variant.hasWinningMaterial(board, side)
                    && (blockade.isEmpty() || blockade.get().allowsMateBy(side.ordinal()))) {
                hopeful.add(side);
            }
        }
        return hopeful;
    }
}
