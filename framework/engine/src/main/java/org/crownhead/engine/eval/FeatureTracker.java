package org.crownhead.engine.eval;

import java.util.Arrays;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Side;

/**
 * Follows the features along a line of moves, lazily. A move only notes its squares; they are read when a position is
 * evaluated, so the moves of a forced exchange become one {@link FeatureDelta}. Each delta leads to a <em>level</em>,
 * and level 0 has no features.
 */
final class FeatureTracker<B extends Board> {
    private final Features features;
    private final B board;
    private final Heuristics<B> heuristics;
    private final int squares;
    private final int[] handPieces;
    /** For each of those, the feature of its first copy. */
    private final int[] firstCopies;
    /** At the top level, the feature in each {@linkplain Features#cell cell}. */
    private final int[] cells;
    /** For each ply, the squares that the move to it may have changed, and their number. */
    private int[][] changed = {};

    private int[] changedCounts = {};
    private FeatureDelta[] deltas;
    private int level;
    private int ply;

    FeatureTracker(Features features, Position<B> position) {
        this.features = features;
        this.board = position.board();
        this.heuristics = position.variant().heuristics();
        this.squares = position.variant().layout().squares();
        this.handPieces = position.variant().layout().handPieces().stream()
                .mapToInt(Integer::intValue)
                .toArray();
        this.firstCopies = Arrays.stream(handPieces)
                .map(piece -> features.ofHeld(piece, 0))
                .toArray();
        this.cells = new int[features.maxActive()];
        this.deltas = new FeatureDelta[] {new FeatureDelta(0)};
        Arrays.fill(cells, Features.NONE);
        FeatureDelta all = push();
        for (int square = 0; square < squares; square++) {
            readSquare(square, all);
        }
        readOffBoard(all);
    }

    /** Returns the features of the position in which the tracker began. */
    int[] initial() {
        return Arrays.copyOf(deltas[1].added, deltas[1].addedCount);
    }

    Side sideToMove() {
        return board.sideToMove();
    }

    int ply() {
        return ply;
    }

    /** Returns the top level, which is that of this position or of one before it. */
    int level() {
        return level;
    }

    FeatureDelta delta(int toLevel) {
        return deltas[toLevel];
    }

    long correctionKeys() {
        int top = update();
        return deltas[top].correctionKeys;
    }

    void onMake() {
        if (ply == changed.length) {
            changed = Arrays.copyOf(changed, ply + 1);
            changed[ply] = new int[squares];
            changedCounts = Arrays.copyOf(changedCounts, ply + 1);
        }
        changedCounts[ply] = heuristics.changedSquares(board, changed[ply]);
        ply++;
    }

    void onUnmake() {
        FeatureDelta top = deltas[level];
        if (top.ply == ply--) {
            for (int i = 0; i < top.addedCount; i++) {
                cells[features.cell(top.added[i])] = Features.NONE;
            }
            for (int i = 0; i < top.removedCount; i++) {
                cells[features.cell(top.removed[i])] = top.removed[i];
            }
            level--;
        }
    }

    /** Gives this position a level unless it has one, and returns that. */
    int update() {
        int known = deltas[level].ply;
        if (known < ply) {
            FeatureDelta delta = push();
            for (int move = known; move < ply; move++) {
                int[] moved = changed[move];
                for (int i = changedCounts[move] - 1; i >= 0; i--) {
                    readSquare(moved[i], delta);
                }
            }
            readOffBoard(delta);
        }
        return level;
    }

    private FeatureDelta push() {
        if (++level == deltas.length) {
            deltas = Arrays.copyOf(deltas, level + 1);
            deltas[level] = new FeatureDelta(cells.length);
        }
        FeatureDelta delta = deltas[level];
        delta.removedCount = 0;
        delta.addedCount = 0;
        delta.ply = ply;
        delta.correctionKeys = deltas[level - 1].correctionKeys;
        return delta;
    }

    private void readSquare(int square, FeatureDelta delta) {
        set(square, features.ofPiece(board.pieceAt(square), square), delta);
    }

    private void readOffBoard(FeatureDelta delta) {
        if (features.hasTallies()) {
            set(squares, features.ofTally(Side.WHITE, heuristics.tally(board, Side.WHITE)), delta);
            set(squares + 1, features.ofTally(Side.BLACK, heuristics.tally(board, Side.BLACK)), delta);
        }
        for (int slot = 0; slot < handPieces.length; slot++) {
            int firstCell = features.cell(firstCopies[slot]);
            int held = Math.min(board.inHand(handPieces[slot]), Features.HAND_COPIES);
            for (int copy = held; copy < Features.HAND_COPIES && cells[firstCell + copy] != Features.NONE; copy++) {
                set(firstCell + copy, Features.NONE, delta);
            }
            for (int copy = held - 1; copy >= 0 && cells[firstCell + copy] == Features.NONE; copy--) {
                set(firstCell + copy, firstCopies[slot] + copy, delta);
            }
        }
    }

    private void set(int cell, int feature, FeatureDelta delta) {
        int before = cells[cell];
        if (before != feature) {
            cells[cell] = feature;
            delta.record(before, feature);
            delta.correctionKeys ^= features.correctionTerm(before) ^ features.correctionTerm(feature);
        }
    }
}
