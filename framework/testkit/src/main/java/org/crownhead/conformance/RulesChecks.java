package org.crownhead.conformance;

import static org.crownhead.conformance.Violation.require;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** The obligations of {@link Rules}. */
final class RulesChecks {
    /** A game of this many plies is taken to be endless. */
    static final int ENDLESS = 10_000;

    private static final Pattern REASON = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");
    private static final int CYCLES_TRIED = 3;
    private static final int SEQUELS = 3;
    private static final int SEQUEL_PLIES = 200;

    private RulesChecks() {}

    /** Returns whether the game is over, as {@link Position#outcome} would but trusting only {@code generate}. */
    static <B extends Board> boolean isOver(Position<B> position, long[] moves) {
        return moves.length == 0
                || position.variant().rules().adjudicate(position.board()) != null
                || position.possibleWinners().filter(Set::isEmpty).isPresent();
    }

    static void play(Walk<?> walk) {
        walk.forEachPosition(() -> isOver(walk.position(), walk.legal()));
    }

    static <B extends Board> void outcomes(Walk<B> walk) {
        Rules<B> rules = walk.variant().rules();
        walk.forEachPosition(() -> {
            // A search asks this even where there is no move.
            Outcome early = rules.adjudicate(walk.board());
            Outcome outcome = walk.legal().length == 0 ? rules.outcome(walk.board()) : early;
            require(outcome != null || walk.legal().length > 0, "there is no move, but outcome returned null");
            if (outcome != null) {
                requireReason(outcome.reason());
            }
            rules.claims(walk.board()).forEach(RulesChecks::requireReason);
            require(
                    rules.standing(walk.board())
                            .filter(line -> line.lines().count() != 1)
                            .isEmpty(),
                    "standing must be one line of text, or nothing");
            for (int square : rules.threatened(walk.board())) {
                require(
                        square >= 0
                                && square < walk.variant().layout().squares()
                                && walk.board().pieceAt(square) != Board.EMPTY,
                        () -> "threatened names square " + square + ", where no piece stands");
            }
        });
    }

    static void ending(Walk<?> walk) {
        Map<Long, Integer> plyOfKey = new HashMap<>();
        Set<List<Long>> tried = new HashSet<>();
        walk.forEachPosition(() -> {
            require(
                    walk.ply() < ENDLESS || isOver(walk.position(), walk.legal()),
                    "the game is not over after " + ENDLESS + " plies: end it in adjudicate, by a count of moves");
            Integer earlier = plyOfKey.put(walk.board().key(), walk.ply());
            if (earlier != null && tried.size() < CYCLES_TRIED) {
                List<Long> cycle = walk.line().moves().subList(earlier, walk.ply());
                require(
                        !tried.add(cycle) || endsWhenRepeated(walk, cycle),
                        () -> "the last " + cycle.size() + " plies can be repeated for ever: end the game in"
                                + " adjudicate, by repetition or by a count of moves");
            }
        });
    }

    static void winners(Walk<?> walk) {
        boolean judges = walk.position().possibleWinners().isPresent();
        Set<Side> excluded = EnumSet.noneOf(Side.class);
        walk.forEachPosition(() -> {
            Optional<Set<Side>> possible = walk.position().possibleWinners();
            require(possible.isPresent() == judges, "possibleWinners must answer in every position, or in none");
            boolean isNews = false;
            for (Side side : Side.values()) {
                isNews |= possible.isPresent() && !possible.get().contains(side) && excluded.add(side);
            }
            Side winner = winner(walk.position(), walk.legal());
            require(!excluded.contains(winner), () -> "possibleWinners has left out " + winner + ", who has now won");
            SplittableRandom random = walk.random();
            for (int sequel = 0; isNews && sequel < SEQUELS; sequel++) {
                Side later = winnerOfSequel(walk, random);
                require(!excluded.contains(later), () -> "possibleWinners leaves out " + later + ", who can still win");
            }
        });
    }

    private static boolean endsWhenRepeated(Walk<?> walk, List<Long> cycle) {
        Position<?> position = walk.position().copy();
        for (int ply = 0; ply < ENDLESS; ply++) {
            long move = cycle.get(ply % cycle.size());
            long[] moves = walk.movesOf(position);
            if (isOver(position, moves) || !Walk.contains(moves, move)) {
                return true;
            }
            position.board().make(move);
        }
        return false;
    }

    /**
     * Plays on at random, whatever {@code possibleWinners} says: if it wrongly ends a game, nothing else would tell.
     */
    private static @Nullable Side winnerOfSequel(Walk<?> walk, SplittableRandom random) {
        Position<?> position = walk.position().copy();
        long[] moves = walk.legal();
        for (int ply = 0; ply < SEQUEL_PLIES && moves.length > 0 && outcome(position, moves) == null; ply++) {
            position.board().make(moves[random.nextInt(moves.length)]);
            moves = walk.movesOf(position);
        }
        return winner(position, moves);
    }

    private static @Nullable Side winner(Position<?> position, long[] moves) {
        Outcome outcome = outcome(position, moves);
        return outcome == null ? null : outcome.winner();
    }

    /** Returns the outcome without asking {@code possibleWinners}, and null if there is none. */
    static <B extends Board> @Nullable Outcome outcome(Position<B> position, long[] moves) {
        Rules<B> rules = position.variant().rules();
        return moves.length == 0 ? rules.outcome(position.board()) : rules.adjudicate(position.board());
    }

    private static void requireReason(@Nullable String reason) {
        require(
                reason != null && REASON.matcher(reason).matches(),
                () -> "the reason \"" + reason + "\" is not lower-case words joined by hyphens, such as no-moves");
    }
}
