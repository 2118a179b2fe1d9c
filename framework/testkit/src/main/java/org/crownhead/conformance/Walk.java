package org.crownhead.conformance;

import static org.crownhead.conformance.Violation.require;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.MoveList;

/**
 * Steps through the positions of a line on a board of its own, and sees to it that whatever is asked of each leaves
 * it as it was.
 *
 * @param <B> the variant's board
 */
final class Walk<B extends Board> {
    private final Position<B> position;
    private final Line line;
    private final Progress progress;
    private long[] legal = {};
    private int ply = -1;

    private Walk(Position<B> position, Line line, Progress progress) {
        this.position = position;
        this.line = line;
        this.progress = progress;
    }

    static Walk<?> along(Line line, Progress progress) {
        progress.moveTo(line, 0);
        return new Walk<>(line.start().get(), line, progress);
    }

    /** Returns another walk along the same line, from its start. */
    Walk<?> again() {
        return new Walk<>(line.start().get(), line, progress);
    }

    /** Visits the start and the position after each move. */
    void forEachPosition(Runnable inspection) {
        for (ply = 0; ply <= line.length(); ply++) {
            if (ply > 0) {
                make(line.moves().get(ply - 1));
            }
            int[] pieces = position.pieces();
            long key = board().key();
            legal = movesOf(position);
            inspection.run();
            require(
                    key == board().key() && Arrays.equals(pieces, position.pieces()),
                    "a method that was only asked about the board changed it");
        }
        ply = line.length();
    }

    private void make(long move) {
        require(isLegal(move), "played again, the same moves led to another position: all state belongs on the board");
        progress.moveTo(line, ply);
        board().make(move);
    }

    Position<B> position() {
        return position;
    }

    B board() {
        return position.board();
    }

    Variant<B> variant() {
        return position.variant();
    }

    Line line() {
        return line;
    }

    int ply() {
        return ply;
    }

    /** Returns the legal moves of the position being visited. */
    long[] legal() {
        return legal;
    }

    boolean isLegal(long move) {
        return contains(legal, move);
    }

    /** Returns the legal moves of any position, and counts that as work. */
    long[] movesOf(Position<?> other) {
        return movesOf(other, progress);
    }

    static long[] movesOf(Position<?> position, Progress progress) {
        MoveList moves = new MoveList();
        position.generate(moves);
        progress.visit(moves.size());
        return moves.toArray();
    }

    static boolean contains(long[] moves, long move) {
        for (long other : moves) {
            if (other == move) {
                return true;
            }
        }
        return false;
    }

    /** Returns numbers that depend on the position alone, so that a failure shows again however it is reached. */
    SplittableRandom random() {
        return new SplittableRandom(Arrays.hashCode(legal));
    }

    /** Returns every legal move if there are at most so many, and otherwise that many, evenly spread. */
    long[] someMoves(int most) {
        if (legal.length <= most) {
            return legal;
        }
        int first = random().nextInt(legal.length);
        long[] some = new long[most];
        Arrays.setAll(some, i -> legal[(int) ((first + (long) i * legal.length / most) % legal.length)]);
        return some;
    }

    void forSomeMoves(int most, LongConsumer action) {
        for (long move : someMoves(most)) {
            action.accept(move);
        }
    }

    /** Returns what a function finds in the position after a legal move. */
    <T> T after(long move, Supplier<T> question) {
        board().make(move);
        T answer = question.get();
        board().unmake();
        return answer;
    }

    /** Returns a move's text, for a report. */
    String name(long move) {
        return position.writeMove(move);
    }

    Snapshot snapshot() {
        return snapshotOf(position);
    }

    Snapshot snapshotOf(Position<?> other) {
        return new Snapshot(other, movesOf(other));
    }
}
