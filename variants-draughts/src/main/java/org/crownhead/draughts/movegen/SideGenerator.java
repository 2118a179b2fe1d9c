package org.crownhead.draughts.movegen;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.crownhead.draughts.board.CaptureBuffer;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.jit.ClassCopies;
import org.crownhead.jit.OutOfLine;
import org.crownhead.spi.MoveList;

/**
 * Generates the moves of one side under one set of rules.
 *
 * <p>Each instance has its own hidden-class copy of {@link NarrowGeneratorTemplate} or {@link WideGeneratorTemplate},
 * whose static final fields hold those rules. The JIT therefore compiles a generator specialised for each variant, and
 * the variants share no branch profiles.
 */
abstract class SideGenerator {
    private final MethodHandle fillOutOfLine = OutOfLine.find(
            MethodHandles.lookup(),
            SideGenerator.class,
            "fillBuffer",
            MethodType.methodType(void.class, DraughtsBoard.class));

    static SideGenerator of(MoveTables tables) {
        Class<?> source = tables.geometry().words() == 1 ? NarrowGeneratorTemplate.class : WideGeneratorTemplate.class;
        return (SideGenerator) ClassCopies.instantiate(MethodHandles.lookup(), source, tables);
    }

    abstract MoveTables tables();

    /** Adds the captures, or the steps if there is none. */
    abstract void generate(DraughtsBoard board, MoveList moves);

    /** Counts what {@link #generate} would add. */
    abstract int count(DraughtsBoard board, MoveList scratch);

    abstract boolean hasMoves(DraughtsBoard board, MoveList scratch);

    abstract boolean canCapture(DraughtsBoard board);

    abstract void addSteps(DraughtsBoard board, MoveList moves);

    /** Adds the steps that crown a man. */
    abstract void addCrownings(DraughtsBoard board, MoveList moves);

    /** Adds the legal captures to a buffer that has just begun on the board's position. */
    abstract void searchCaptures(DraughtsBoard board, CaptureBuffer buffer);

    /** Finds the legal captures, unless the board's buffer already holds them. */
    final CaptureBuffer captures(DraughtsBoard board) {
        try {
            fillOutOfLine.invokeExact(this, board);
        } catch (Throwable thrown) {
            throw OutOfLine.unchecked(thrown);
        }
        return board.captures();
    }

    final void fillBuffer(DraughtsBoard board) {
        CaptureBuffer buffer = board.captures();
        if (buffer.beginFor(board)) {
            searchCaptures(board, buffer);
            buffer.finish(board);
        }
    }
}
