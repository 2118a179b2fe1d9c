package org.crownhead.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;

/** Plays a game on several threads that share the variant, where each must see what one thread sees alone. */
final class ParallelChecks {
    private static final int THREADS = 3;
    private static final int MOST_EXTRA_PLIES = 500;
    private static final String ADVICE = ": scratch space and all other state belong on the board";

    private ParallelChecks() {}

    /** What one thread sees of a position. */
    private record Sight(Snapshot snapshot, List<Object> answers) {}

    static void parallel(Walk<?> walk) {
        List<Sight> alone = new ArrayList<>();
        walk.forEachPosition(() -> alone.add(look(walk)));
        requireNoSharedState(walk.again());
        CountDownLatch unfinished = new CountDownLatch(THREADS);
        List<CompletableFuture<Void>> games = IntStream.range(0, THREADS)
                .mapToObj(thread ->
                        CompletableFuture.runAsync(() -> overlap(walk, alone, unfinished), Watchdog::startDaemon))
                .toList();
        try {
            CompletableFuture.allOf(games.toArray(CompletableFuture<?>[]::new)).join();
        } catch (CompletionException e) {
            throw new Violation("only while other threads played, "
                    + Watchdog.describe(Objects.requireNonNullElse(e.getCause(), e)) + ADVICE);
        }
    }

    private static void requireNoSharedState(Walk<?> walk) {
        SharedFields fields = new SharedFields(walk.variant(), walk.board());
        walk.forEachPosition(() -> {
            look(walk);
            fields.changed().ifPresent(field -> {
                throw new Violation("the field " + field + " changes in play, but all games share it" + ADVICE);
            });
        });
    }

    /**
     * Plays the game until every thread has, since on a busy machine each might else be done before the next begins.
     */
    private static void overlap(Walk<?> walk, List<Sight> alone, CountDownLatch unfinished) {
        try {
            follow(walk.again(), alone);
        } finally {
            unfinished.countDown();
        }
        for (int plies = 0; unfinished.getCount() > 0 && plies < MOST_EXTRA_PLIES; plies += alone.size()) {
            follow(walk.again(), alone);
        }
    }

    private static void follow(Walk<?> walk, List<Sight> alone) {
        walk.forEachPosition(() -> {
            Sight expected = alone.get(walk.ply());
            Sight seen = look(walk);
            expected.snapshot().requireSame(seen.snapshot(), () -> "a position differed in");
            Violation.require(
                    expected.answers().equals(seen.answers()), "the notation or the heuristics gave other answers");
        });
    }

    private static <B extends Board> Sight look(Walk<B> walk) {
        Heuristics<B> hints = walk.variant().heuristics();
        List<Object> answers = new ArrayList<>(List.of(walk.position().countMoves(), hints.isForcing(walk.board())));
        if (!hints.isForcing(walk.board())) {
            MoveList tactical = new MoveList();
            hints.generateTactical(walk.board(), tactical);
            answers.add(tactical.size());
        }
        walk.forSomeMoves(1, move -> answers.addAll(List.of(walk.name(move), hints.gain(walk.board(), move))));
        return new Sight(walk.snapshot(), answers);
    }
}
