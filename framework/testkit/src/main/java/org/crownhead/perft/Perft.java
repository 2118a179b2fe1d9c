package org.crownhead.perft;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.text.BadInputException;

/** Counts the sequences of legal moves of a given length, ignoring draws. The last ply is counted in bulk. */
public final class Perft {
    /** The greatest depth that may be asked for. */
    public static final int DEEPEST = 64;

    private Perft() {}

    /** Counts on the calling thread. The position is left as it was. */
    public static long count(Position<?> position, int depth) {
        requireDepth(depth, 0);
        return depth == 0 ? 1 : new Walk<>(position, depth).count(depth);
    }

    /** Counts on several threads. */
    public static long count(Position<?> position, int depth, int threads) {
        return threads == 1 || depth == 0
                ? count(position, depth)
                : divide(position, depth, threads).values().stream()
                        .mapToLong(Long::longValue)
                        .sum();
    }

    /** Counts apart for each legal move, keyed by its engine text, in the variant's order. */
    public static Map<String, Long> divide(Position<?> position, int depth, int threads) {
        requireDepth(depth, 1);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Map<String, List<CompletableFuture<Long>>> parts = new LinkedHashMap<>();
            for (long move : legalMoves(position)) {
                parts.put(position.writeEngineMove(move), submitReplies(after(position, move), depth - 1, pool));
            }
            Map<String, Long> counts = new LinkedHashMap<>();
            parts.forEach((move, replies) -> counts.put(
                    move, replies.stream().mapToLong(CompletableFuture::join).sum()));
            return counts;
        } finally {
            pool.shutdownNow();
        }
    }

    /** Makes a task of each reply, since a position may have too few moves to keep the threads evenly busy. */
    private static List<CompletableFuture<Long>> submitReplies(Position<?> position, int depth, ExecutorService pool) {
        if (depth < 2) {
            return List.of(CompletableFuture.completedFuture(count(position, depth)));
        }
        List<CompletableFuture<Long>> counts = new ArrayList<>();
        for (long reply : legalMoves(position)) {
            counts.add(CompletableFuture.supplyAsync(() -> count(after(position, reply), depth - 1), pool));
        }
        return counts;
    }

    private static long[] legalMoves(Position<?> position) {
        MoveList moves = new MoveList();
        position.generate(moves);
        return moves.toArray();
    }

    private static Position<?> after(Position<?> position, long move) {
        Position<?> next;
        // A board belongs to one thread at a time, even to be copied.
        synchronized (position) {
            next = position.copy();
        }
        next.board().make(move);
        return next;
    }

    private static void requireDepth(int depth, int least) {
        if (depth < least || depth > DEEPEST) {
            throw new BadInputException("the depth must be from " + least + " to " + DEEPEST + ", not " + depth);
        }
    }

    /** One count, with a list for each ply so that it allocates nothing on the way. */
    private static final class Walk<B extends Board> {
        private final B board;
        private final MoveGenerator<B> generator;
        private final MoveList[] lists;

        Walk(Position<B> position, int depth) {
            board = position.board();
            generator = position.variant().moveGenerator();
            lists = new MoveList[depth + 1];
            for (int ply = 0; ply <= depth; ply++) {
                lists[ply] = new MoveList();
            }
        }

        long count(int depth) {
            MoveList moves = lists[depth];
            if (depth == 1) {
                return generator.count(board, moves);
            }
            moves.clear();
            generator.generate(board, moves);
            if (depth == 2) {
                return countReplies(board, generator, moves, lists[1]);
            }
            long leaves = 0;
            for (int i = 0; i < moves.size(); i++) {
                board.make(moves.get(i));
                leaves += count(depth - 1);
                board.unmake();
            }
            return leaves;
        }

        /** Nearly all the time goes here. Apart from the recursion, the JIT compiles it with more of it inlined. */
        private static <B extends Board> long countReplies(
                B board, MoveGenerator<B> generator, MoveList moves, MoveList scratch) {
            long leaves = 0;
            for (int i = 0; i < moves.size(); i++) {
                board.make(moves.get(i));
                leaves += generator.count(board, scratch);
                board.unmake();
            }
            return leaves;
        }
    }
}
