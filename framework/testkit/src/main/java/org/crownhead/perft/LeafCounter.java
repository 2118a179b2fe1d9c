package org.crownhead.perft;

import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import org.crownhead.game.Position;
import org.crownhead.jit.ClassCopies;
import org.crownhead.spi.Board;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/**
 * The recursion of perft. Each pair of a board's class and a generator's has its own copy of {@link LeafCounterTemplate},
 * since a call that has met more than two classes is no longer inlined, and counting one game would slow others.
 */
abstract class LeafCounter {
    private static final ClassValue<Copies> BY_BOARD = new ClassValue<>() {
        @Override
        protected Copies computeValue(Class<?> board) {
            return new Copies();
        }
    };

    /** A copy for each class of generator. */
    private static final class Copies extends ClassValue<LeafCounter> {
        @Override
        protected LeafCounter computeValue(Class<?> generator) {
            return (LeafCounter)
                    ClassCopies.instantiate(MethodHandles.lookup(), LeafCounterTemplate.class, generator.getName());
        }
    }

    /** Counts to a depth of at least 1. */
    static <B extends Board> long count(Position<B> position, int depth) {
        MoveList[] lists = new MoveList[depth + 1];
        Arrays.setAll(lists, ply -> new MoveList());
        B board = position.board();
        MoveGenerator<B> generator = position.variant().moveGenerator();
        return BY_BOARD.get(board.getClass()).get(generator.getClass()).count(board, generator, lists, depth);
    }

    /** Takes a move list for each remaining depth, so that it does not allocate. */
    abstract <B extends Board> long count(B board, MoveGenerator<B> generator, MoveList[] lists, int depth);
}
