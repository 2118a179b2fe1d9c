package org.crownhead.conformance;

import static org.crownhead.conformance.Violation.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;

/** The obligations of {@link Board}: what it holds, and how it takes moves back and is copied. */
final class BoardChecks {
    private static final int MOVES_TAKEN_BACK = 128;
    private static final int DETOUR = 8;

    private BoardChecks() {}

    static void board(Walk<?> walk) {
        Layout layout = walk.variant().layout();
        Position<?> second = walk.line().start().get();
        require(
                !isSameObject(walk.board(), second.board()),
                "newBoard returned the same board twice: it must make a new one");
        walk.snapshot().requireSame(walk.snapshotOf(second), () -> "two new boards differ in");
        requireDistinctNumbers(layout);
        walk.forEachPosition(() -> {
            require(walk.board().sideToMove() != null, "sideToMove returned null");
            for (int square = 0; square < layout.squares(); square++) {
                int piece = walk.board().pieceAt(square);
                if (piece < Board.EMPTY || piece >= layout.pieces().size()) {
                    throw new Violation("pieceAt gives " + piece + " for " + layout.name(square)
                            + ", which is neither EMPTY nor one of the layout's pieces");
                }
                if (piece != Board.EMPTY && !layout.isPlayable(square)) {
                    throw new Violation("a piece stands on " + layout.name(square) + ", which is not playable");
                }
            }
        });
    }

    static void unmake(Walk<?> walk) {
        List<Snapshot> history = new ArrayList<>();
        walk.forEachPosition(() -> {
            Snapshot before = walk.snapshot();
            history.add(before);
            if (!seemsRestoredAfterEachMove(walk)
                    || before.difference(walk.snapshot()).isPresent()) {
                blameOneMove(walk);
            }
        });
        takeBackAll(walk, walk.position(), history, "taking back several moves did not restore");
    }

    static void copy(Walk<?> walk) {
        List<Snapshot> history = new ArrayList<>();
        walk.forEachPosition(() -> {
            Snapshot original = walk.snapshot();
            history.add(original);
            Position<?> copy = copyOf(walk);
            original.requireSame(walk.snapshotOf(copy), () -> "a copy differs from its original in");
            walk.forSomeMoves(1, move -> {
                Snapshot expected = walk.after(move, walk::snapshot);
                copy.board().make(move);
                original.requireSame(walk.snapshot(), () -> "a move on a copy changed its original in");
                expected.requireSame(
                        walk.snapshotOf(copy),
                        () -> "after " + walk.name(move) + ", a copy and its original differ in");
            });
        });
        Position<?> copy = copyOf(walk);
        takeBackAll(walk, copy, history, "a copy lost its history: taking back moves did not restore");
        takeDetour(walk, copy);
        takeBackAll(walk, walk.position(), history, "a copy shares its history: the original could not restore");
    }

    /** Looks only at what is cheap to see, since there may be thousands of moves. */
    private static boolean seemsRestoredAfterEachMove(Walk<?> walk) {
        Board board = walk.board();
        long key = board.key();
        int[] pieces = walk.position().pieces();
        return Arrays.stream(walk.someMoves(MOVES_TAKEN_BACK)).allMatch(move -> {
            board.make(move);
            board.unmake();
            return board.key() == key && Arrays.equals(pieces, walk.position().pieces());
        });
    }

    /** Tries the moves again one by one, on a board that none has spoilt. */
    private static void blameOneMove(Walk<?> spoilt) {
        Walk<?> walk = spoilt.again();
        walk.forEachPosition(() -> {
            if (walk.ply() == spoilt.ply()) {
                Snapshot before = walk.snapshot();
                walk.forSomeMoves(MOVES_TAKEN_BACK, move -> {
                    String name = walk.name(move);
                    walk.board().make(move);
                    walk.board().unmake();
                    before.requireSame(walk.snapshot(), () -> "taking back " + name + " did not restore");
                });
                throw new Violation("unmake did not restore the position once the board had been used for a while");
            }
        });
    }

    private static void takeBackAll(Walk<?> walk, Position<?> position, List<Snapshot> history, String complaint) {
        for (int ply = history.size() - 2; ply >= 0; ply--) {
            position.board().unmake();
            history.get(ply).requireSame(walk.snapshotOf(position), () -> complaint);
        }
    }

    /** Plays other moves, which overwrite any history that the board shares. */
    private static void takeDetour(Walk<?> walk, Position<?> position) {
        long[] moves = walk.movesOf(position);
        for (int ply = 0; ply < DETOUR && moves.length > 0; ply++) {
            position.board().make(moves[walk.random().nextInt(moves.length)]);
            moves = walk.movesOf(position);
        }
    }

    private static Position<?> copyOf(Walk<?> walk) {
        Position<?> copy = walk.position().copy();
        require(copy.board().getClass() == walk.board().getClass(), "a copy is of another class than its original");
        require(!isSameObject(copy.board(), walk.board()), "copy returned the board itself");
        return copy;
    }

    private static void requireDistinctNumbers(Layout layout) {
        Set<Integer> numbers = new HashSet<>();
        for (int square = 0; square < layout.squares(); square++) {
            layout.number(square)
                    .ifPresent(number -> require(numbers.add(number), "two squares have the number " + number));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Two boards may be equal, but must not be one.
    private static boolean isSameObject(Board one, Board other) {
        return one == other;
    }
}
