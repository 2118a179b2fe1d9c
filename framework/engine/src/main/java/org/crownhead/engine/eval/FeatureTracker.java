package org.crownhead.engine.eval;

import java.util.Arrays;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Side;

/** Keeps a journal of the features that each move of a line took away and added. */
final class FeatureTracker<B extends Board> {
    private final Features features;
    private final B board;
    private final Heuristics<B> heuristics;
    private final int[] changed;
    /** The feature that holds for each square, and then for each side's tally. */
    private final int[] cells;
    /** Triples of a cell, the feature that it had and the one that it got. */
    private int[] journal = new int[3 * 64];
    /** For each ply, how many changes lead to it. */
    private int[] ends = new int[32];

    private int size;
    private int ply;
    private long outline;

    FeatureTracker(Features features, Position<B> position) {
        this.features = features;
        this.board = position.board();
        this.heuristics = position.variant().heuristics();
        this.changed = new int[position.variant().layout().squares()];
        this.cells = new int[changed.length + 2];
        Arrays.fill(cells, Features.NONE);
        for (int square = 0; square < changed.length; square++) {
            set(square, features.ofPiece(board.pieceAt(square), square));
        }
        readTallies();
        size = 0;
    }

    int[] current() {
        return Arrays.stream(cells).filter(feature -> feature != Features.NONE).toArray();
    }

    Side sideToMove() {
        return board.sideToMove();
    }

    int ply() {
        return ply;
    }

    long outline() {
        return outline;
    }

    void made() {
        int count = heuristics.changedSquares(board, changed);
        for (int i = 0; i < count; i++) {
            int square = changed[i];
            set(square, features.ofPiece(board.pieceAt(square), square));
        }
        readTallies();
        if (++ply == ends.length) {
            ends = Arrays.copyOf(ends, 2 * ply);
        }
        ends[ply] = size;
    }

    void unmade() {
        int end = ends[--ply];
        while (size > end) {
            size--;
            outline ^= features.outline(removed(size)) ^ features.outline(added(size));
            cells[journal[3 * size]] = removed(size);
        }
    }

    /** Returns the number of changes up to a ply: those of the move that led to it begin at the ply before's. */
    int end(int atPly) {
        return ends[atPly];
    }

    /** Returns the feature that a change took away, or {@link Features#NONE}. */
    int removed(int change) {
        return journal[3 * change + 1];
    }

    /** Returns the feature that a change added, or {@link Features#NONE}. */
    int added(int change) {
        return journal[3 * change + 2];
    }

    private void readTallies() {
        if (features.hasTallies()) {
            set(changed.length, features.ofTally(Side.WHITE, heuristics.tally(board, Side.WHITE)));
            set(changed.length + 1, features.ofTally(Side.BLACK, heuristics.tally(board, Side.BLACK)));
        }
    }

    private void set(int cell, int feature) {
        if (cells[cell] == feature) {
            return;
        }
        if (3 * size == journal.length) {
            journal = Arrays.copyOf(journal, 6 * size);
        }
        journal[3 * size] = cell;
        journal[3 * size + 1] = cells[cell];
        journal[3 * size + 2] = feature;
        size++;
        outline ^= features.outline(cells[cell]) ^ features.outline(feature);
        cells[cell] = feature;
    }
}
