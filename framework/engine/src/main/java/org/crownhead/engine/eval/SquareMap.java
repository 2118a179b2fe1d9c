package org.crownhead.engine.eval;

import java.util.stream.IntStream;
import org.crownhead.spi.CellShape;
import org.crownhead.spi.Layout;

/**
 * Which square of one board stands for each of another's. The boards have the same squares, or are both full grids: then
 * a square keeps its distance from the nearer edges, and the middle shrinks or stretches.
 */
record SquareMap(Layout from, Layout to) {
    boolean exists() {
        return hasSameSquares() || (isFullGrid(from) && isFullGrid(to));
    }

    /** Returns the square that stands for one of {@code to}. */
    int origin(int square) {
        return from.square(
                line(to.file(square), to.width(), from.width()), line(to.rank(square), to.height(), from.height()));
    }

    /** Returns the square that lies from an anchor's origin as another does from the anchor, or {@link Layout#NO_SQUARE}. */
    int beside(int anchor, int other) {
        return from.step(origin(anchor), to.file(other) - to.file(anchor), to.rank(other) - to.rank(anchor));
    }

    private boolean hasSameSquares() {
        return from.width() == to.width()
                && from.cellShape() == to.cellShape()
                && from.height() == to.height()
                && IntStream.range(0, from.squares())
                        .allMatch(square -> from.isPlayable(square) == to.isPlayable(square));
    }

    private static boolean isFullGrid(Layout layout) {
        return layout.cellShape() == CellShape.SQUARE
                && IntStream.range(0, layout.squares()).allMatch(layout::isPlayable);
    }

    private static int line(int line, int size, int originSize) {
        int fromFarEdge = size - 1 - line;
        int distance = Math.min(Math.min(line, fromFarEdge), (originSize - 1) / 2);
        return line <= fromFarEdge ? distance : originSize - 1 - distance;
    }
}
