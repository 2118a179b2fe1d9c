package org.crownhead.conformance.checks;

import static org.crownhead.conformance.playout.ContractViolation.require;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.crownhead.conformance.playout.Playouts;
import org.crownhead.conformance.playout.SequenceReplay;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.EndCondition;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** Checks the contract of {@link Rules}. */
public final class RulesChecks {
    private static final Pattern REASON = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");
    private static final int MAX_CYCLES = 3;
    private static final int PLAYOUTS = 3;
    private static final int PLAYOUT_PLIES = 200;

    private RulesChecks() {}

    public static void play(SequenceReplay<?> replay) {
        replay.forEachPosition(() -> Playouts.isOver(replay.position(), replay.legal()));
    }

    public static <B extends Board> void outcomes(SequenceReplay<B> replay) {
        Rules<B> rules = replay.variant().rules();
        replay.forEachPosition(() -> {
            // A search calls this even when there are no moves.
            Outcome adjudicated = rules.adjudicate(replay.board());
            Outcome outcome = replay.legal().length == 0 ? rules.outcome(replay.board()) : adjudicated;
            require(outcome != null || replay.legal().length > 0, "there is no move, but outcome returned null");
            if (outcome != null) {
                requireReason(outcome.reason());
                requireListed(replay, outcome.reason());
                require(!outcome.isDraw() || rules.allowsDraws(), "the game is drawn, but allowsDraws is false");
                int squares = replay.variant().layout().squares();
                require(
                        rules.explainOutcome(replay.board(), outcome).stream()
                                .flatMap(explanation -> explanation.squares().stream())
                                .allMatch(square -> square >= 0 && square < squares),
                        "explainOutcome names a square that the board lacks");
            }
            for (String claim : rules.claims(replay.board())) {
                requireReason(claim);
                requireListed(replay, claim);
            }
            Optional<String> standing = rules.standing(replay.board());
            require(
                    standing.isEmpty() || standing.get().lines().count() == 1,
                    "standing must be one line of text, or nothing");
            for (int square : rules.threatened(replay.board())) {
                require(
                        square >= 0
                                && square < replay.variant().layout().squares()
                                && replay.board().pieceAt(square) != Board.EMPTY,
                        () -> "threatened names square " + square + ", where no piece stands");
            }
        });
    }

    public static void ending(SequenceReplay<?> replay) {
        Map<Long, Integer> plyOfKey = new HashMap<>();
        Set<List<Long>> tried = new HashSet<>();
        replay.forEachPosition(() -> {
            require(
                    replay.ply() < Playouts.MAX_PLIES || Playouts.isOver(replay.position(), replay.legal()),
                    "the game is not over after " + Playouts.MAX_PLIES
                            + " plies: end it in adjudicate, by a count of moves");
            Integer earlier = plyOfKey.put(replay.board().key(), replay.ply());
            if (earlier != null && tried.size() < MAX_CYCLES) {
                List<Long> cycle = replay.sequence().moves().subList(earlier, replay.ply());
                require(
                        !tried.add(cycle) || endsWhenRepeated(replay, cycle),
                        () -> "the last " + cycle.size() + " plies can be repeated for ever: end the game in"
                                + " adjudicate, by repetition or by a count of moves");
            }
        });
    }

    public static void winners(SequenceReplay<?> replay) {
        boolean isSupported = replay.position().possibleWinners().isPresent();
        Set<Side> excluded = EnumSet.noneOf(Side.class);
        replay.forEachPosition(() -> {
            Optional<Set<Side>> possible = replay.position().possibleWinners();
            require(possible.isPresent() == isSupported, "possibleWinners must answer in every position, or in none");
            boolean newlyExcluded = false;
            for (Side side : Side.values()) {
                newlyExcluded |= possible.isPresent() && !possible.get().contains(side) && excluded.add(side);
            }
            Side winner = winner(replay.position(), replay.legal());
            require(!excluded.contains(winner), () -> "possibleWinners has left out " + winner + ", who has now won");
            SplittableRandom random = replay.random();
            for (int playout = 0; newlyExcluded && playout < PLAYOUTS; playout++) {
                Side side = winnerOfPlayout(replay, random);
                require(!excluded.contains(side), () -> "possibleWinners leaves out " + side + ", who can still win");
            }
        });
    }

    private static boolean endsWhenRepeated(SequenceReplay<?> replay, List<Long> cycle) {
        Position<?> position = replay.position().copy();
        for (int ply = 0; ply < Playouts.MAX_PLIES; ply++) {
            long move = cycle.get(ply % cycle.size());
            long[] moves = replay.movesOf(position);
            if (Playouts.isOver(position, moves) || !SequenceReplay.contains(moves, move)) {
                return true;
            }
            position.board().make(move);
        }
        return false;
    }

    /** Ignores {@code possibleWinners}, since nothing else would show that it ended a game wrongly. */
    private static @Nullable Side winnerOfPlayout(SequenceReplay<?> replay, SplittableRandom random) {
        Position<?> position = replay.position().copy();
        long[] moves = replay.legal();
        for (int ply = 0; ply < PLAYOUT_PLIES && moves.length > 0 && Playouts.outcome(position, moves) == null; ply++) {
            position.board().make(moves[random.nextInt(moves.length)]);
            moves = replay.movesOf(position);
        }
        return winner(position, moves);
    }

    private static @Nullable Side winner(Position<?> position, long[] moves) {
        Outcome outcome = Playouts.outcome(position, moves);
        return outcome == null ? null : outcome.winner();
    }

    private static <B extends Board> void requireListed(SequenceReplay<B> replay, String reason) {
        Rules<B> rules = replay.variant().rules();
        List<String> ids = rules.endConditions().stream().map(EndCondition::id).toList();
        String id = rules.endConditionId(replay.board(), reason);
        require(
                ids.isEmpty() || ids.contains(id),
                () -> "the game can end by " + id + ", but endConditions has only " + ids);
    }

    private static void requireReason(@Nullable String reason) {
        require(
                reason != null && REASON.matcher(reason).matches(),
                () -> "the reason \"" + reason + "\" is not lower-case words joined by hyphens, such as no-moves");
    }
}
