package org.crownhead.perft;

import org.crownhead.spi.Board;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/** The code of a {@link LeafCounter}. Only its copies are instantiated. */
final class LeafCounterTemplate extends LeafCounter {
    @Override
    <B extends Board> long count(B board, MoveGenerator<B> generator, MoveList[] lists, int depth) {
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
        for (int i = 0, size = moves.size(); i < size; i++) {
            board.make(moves.get(i));
            leaves += count(board, generator, lists, depth - 1);
            board.unmake();
        }
        return leaves;
    }

    /** The hot loop. The JIT inlines more into it when it is separate from the recursion. */
    private static <B extends Board> long countReplies(
            B board, MoveGenerator<B> generator, MoveList moves, MoveList scratch) {
        long leaves = 0;
        for (int i = 0, size = moves.size(); i < size; i++) {
            board.make(moves.get(i));
            leaves += generator.count(board, scratch);
            board.unmake();
        }
        return leaves;
    }
}
