package org.crownhead.conformance;

import static org.crownhead.conformance.Violation.require;

import java.util.Arrays;
import org.crownhead.spi.Board;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** The obligations of {@link MoveGenerator}, and of the moves that it gives. */
final class MoveChecks {
    private static final int MOVES_TRIED = 128;

    private MoveChecks() {}

    static void moves(Walk<?> walk) {
        walk.forEachPosition(() -> {
            long[] sorted = walk.legal().clone();
            Arrays.sort(sorted);
            for (int i = 1; i < sorted.length; i++) {
                if (sorted[i] == sorted[i - 1]) {
                    throw new Violation("generate gives " + walk.name(sorted[i]) + " twice");
                }
            }
            require(
                    Arrays.equals(walk.legal(), walk.movesOf(walk.position())),
                    "asked twice, generate gave other moves or another order");
        });
    }

    static void turns(Walk<?> walk) {
        walk.forEachPosition(() -> {
            Side mover = walk.board().sideToMove();
            walk.forSomeMoves(
                    MOVES_TRIED,
                    move -> require(
                            walk.after(move, walk.board()::sideToMove) == mover.opponent(),
                            () -> mover + " is still to move after " + walk.name(move)
                                    + ": make a move a whole turn, or give the other side a pass"));
        });
    }

    static <B extends Board> void count(Walk<B> walk) {
        MoveList scratch = new MoveList();
        walk.forEachPosition(() -> {
            // The list may come in any state.
            scratch.add(0);
            int count = walk.variant().moveGenerator().count(walk.board(), scratch);
            require(
                    count == walk.legal().length,
                    () -> "count gives " + count + ", but generate gives " + walk.legal().length + " moves");
        });
    }
}
