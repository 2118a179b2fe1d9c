package org.crownhead.chess.winnability;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.BiPredicate;
import org.crownhead.chess.board.BoardState;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;

/**
 * Finds the sides that can still win by some sequence of legal moves (5.2.2). A depth-first search follows every line
 * until the game ends, or the material or a blockade rules out a win. It gives up where there are too many moves, and
 * then assumes that every side not yet ruled out can win.
 */
public final class WinnabilitySearch<B extends BoardState> {
    private static final int MAX_POSITIONS = 10_000;
    /** The search gives up at a position with more moves than this. */
    private static final int MAX_MOVES = 20;
    /** It also gives up where the number of moves, multiplied by that of the previous position, exceeds this. */
    private static final int MAX_MOVE_PAIRS = 36;

    /** A position on the line being followed, with the moves that are still to be tried. */
    private record Frame(PrimitiveIterator.OfLong untried, int moveCount, Set<Side> candidates, boolean isCheck) {}

    private final MoveGenerator<B> generator;
    private final Rules<B> rules;
    private final BiPredicate<B, Side> hasWinningMaterial;
    private final boolean wonOnlyByMate;
    private final B board;
    private final Set<Side> winners = EnumSet.noneOf(Side.class);
    private final Set<Long> visited = new HashSet<>();
    private final Deque<Frame> stack = new ArrayDeque<>();

    public WinnabilitySearch(
            MoveGenerator<B> generator,
            Rules<B> rules,
            BiPredicate<B, Side> hasWinningMaterial,
            boolean wonOnlyByMate,
            B board) {
        this.generator = generator;
        this.rules = rules;
        this.hasWinningMaterial = hasWinningMaterial;
        this.wonOnlyByMate = wonOnlyByMate;
        this.board = board;
    }

    /** Returns the sides that might win, and leaves the board as it was. */
    public Set<Side> possibleWinners() {
        enter(EnumSet.allOf(Side.class), 1, true);
        while (!stack.isEmpty()) {
            Frame frame = stack.getLast();
            if (!frame.untried.hasNext() || winners.containsAll(frame.candidates)) {
                stack.removeLast();
                if (!stack.isEmpty()) {
                    board.unmake();
                }
                continue;
            }
            board.make(frame.untried.nextLong());
            // Only a capture, a pawn's move or a king's leaving a guarded square can change what a blockade allows.
            boolean changed = board.halfmoveClock() == 0 || frame.isCheck;
            if (!visited.add(board.key()) || !enter(frame.candidates, frame.moveCount, changed)) {
                board.unmake();
            }
        }
        return winners;
    }

    /** Resolves the position, or else pushes it on the stack and returns true. */
    private boolean enter(Set<Side> previousCandidates, int movesBefore, boolean changed) {
        MoveList moves = board.scratch();
        int count = generator.count(board, moves);
        if (count == 0) {
            Optional.ofNullable(rules.outcome(board).winner()).ifPresent(winners::add);
            return false;
        }
        Set<Side> candidates = changed ? notRuledOut(previousCandidates) : previousCandidates;
        if (count > MAX_MOVES || count * movesBefore > MAX_MOVE_PAIRS || visited.size() > MAX_POSITIONS) {
            winners.addAll(candidates);
        }
        if (winners.containsAll(candidates)) {
            return false;
        }
        moves.clear();
        generator.generate(board, moves);
        stack.addLast(new Frame(Arrays.stream(moves.toArray()).iterator(), count, candidates, board.isCheck()));
        return true;
    }

    private Set<Side> notRuledOut(Set<Side> sides) {
        Optional<Blockade> blockade = wonOnlyByMate ? Blockade.of(board) : Optional.empty();
        Set<Side> candidates = EnumSet.noneOf(Side.class);
        for (Side side : sides) {
            if (hasWinningMaterial.test(board, side)
                    && (blockade.isEmpty() || blockade.get().allowsMateBy(side.ordinal()))) {
                candidates.add(side);
            }
        }
        return candidates;
    }
}
