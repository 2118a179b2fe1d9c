package org.crownhead.conformance.checks;

import static org.crownhead.conformance.playout.ContractViolation.require;

import java.util.Arrays;
import org.crownhead.conformance.playout.ContractViolation;
import org.crownhead.conformance.playout.SequenceReplay;
import org.crownhead.spi.Board;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** Checks the contract of {@link MoveGenerator}, and that every move changes the side to move. */
public final class MoveChecks {
    private static final int SAMPLE_SIZE = 128;

    private MoveChecks() {}

    public static void moves(SequenceReplay<?> replay) {
        replay.forEachPosition(() -> {
            long[] sorted = replay.legal().clone();
            Arrays.sort(sorted);
            for (int i = 1; i < sorted.length; i++) {
                if (sorted[i] == sorted[i - 1]) {
                    throw new ContractViolation("generate gives " + replay.moveText(sorted[i]) + " twice");
                }
            }
            require(
                    Arrays.equals(replay.legal(), replay.movesOf(replay.position())),
                    "asked twice, generate gave other moves or another order");
        });
    }

    public static void turns(SequenceReplay<?> replay) {
        replay.forEachPosition(() -> {
            Side mover = replay.board().sideToMove();
            for (long move : replay.sampleMoves(SAMPLE_SIZE)) {
                require(
                        replay.after(move, replay.board()::sideToMove) == mover.opponent(),
                        () -> mover + " is still to move after " + replay.moveText(move)
                                + ": make a move a whole turn, or give the other side a pass");
            }
        });
    }

    public static <B extends Board> void count(SequenceReplay<B> replay) {
        MoveList scratch = new MoveList();
        replay.forEachPosition(() -> {
            // The contract allows a non-empty scratch list.
            scratch.add(0);
            int count = replay.variant().moveGenerator().count(replay.board(), scratch);
            require(
                    count == replay.legal().length,
                    () -> "count gives " + count + ", but generate gives " + replay.legal().length + " moves");
            boolean hasMoves = replay.variant().moveGenerator().hasMoves(replay.board(), scratch);
            require(
                    hasMoves == (count > 0),
                    () -> "hasMoves gives " + hasMoves + ", but generate gives " + count + " moves");
        });
    }
}
