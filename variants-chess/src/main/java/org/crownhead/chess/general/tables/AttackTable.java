package org.crownhead.chess.general.tables;

/** The squares from which each piece could ever capture on each square, in one array, so that a look-up is one load. */
public final class AttackTable {
    /** Whether any piece on such a square attacks exactly if nothing stands between, as leapers and riders of chess do. */
    public final boolean needsOnlyClearLines;

    private final int pieces;
    /** By square, then word, then piece. */
    private final long[] sources;

    AttackTable(BoardGeometry geometry, PieceTables[] all) {
        pieces = all.length;
        sources = new long[geometry.squares() * 2 * pieces];
        boolean onlyClearLines = true;
        for (int square = 0; square < geometry.squares(); square++) {
            for (PieceTables piece : all) {
                sources[row(square, 0) + piece.piece] = piece.sources(square).low();
                sources[row(square, Long.SIZE) + piece.piece] =
                        piece.sources(square).high();
                onlyClearLines &= piece.from(square).capturesAlongClearLines(geometry, square);
            }
        }
        needsOnlyClearLines = onlyClearLines;
    }

    /** Returns where to look for those sources of a square that lie in the same word as another square. */
    public int row(int square, int source) {
        return (2 * square + (source >> 6)) * pieces;
    }

    /** Returns one word of a piece's sources. */
    public long sources(int row, int piece) {
        return sources[row + piece];
    }

    /** Returns whether some arrangement of the other pieces lets a piece capture from one square on another. */
    public boolean aims(int piece, int from, int to) {
        return (sources(row(to, from), piece) >>> from & 1) != 0;
    }
}
