package org.crownhead.grid;

import java.util.Arrays;
import java.util.Objects;
import org.crownhead.spi.Board;
import org.crownhead.spi.Keys;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** The board of a {@link GridVariant}. It records each change, so that moves can be taken back and positions hashed. */
public final class GridBoard implements Board {
    private static final long BLACK_TO_MOVE = Keys.mix(-1);

    private final GridVariant variant;
    private final Layout layout;
    /** The squares, the counters, and last the ply at which there was last progress, which is not hashed. */
    private final int[] cells;

    private Side sideToMove;
    private long key;
    /** Pairs of a cell and what it held before a change. */
    private int[] journal = new int[64];

    private int journalSize;
    /** For each move made, the journal's size before it. */
    private int[] marks = new int[16];
    /** For each move made, the key before it. */
    private long[] keys = new long[16];

    private int plies;

    GridBoard(GridVariant variant, Side sideToMove) {
        this.variant = variant;
        this.layout = variant.layout();
        this.sideToMove = sideToMove;
        this.key = sideToMove == Side.BLACK ? BLACK_TO_MOVE : 0;
        this.cells = new int[layout.squares() + variant.counters() + 1];
        Arrays.fill(cells, 0, layout.squares(), EMPTY);
    }

    private GridBoard(GridBoard original) {
        variant = original.variant;
        layout = original.layout;
        cells = original.cells.clone();
        sideToMove = original.sideToMove;
        key = original.key;
        journal = original.journal.clone();
        journalSize = original.journalSize;
        marks = original.marks.clone();
        keys = original.keys.clone();
        plies = original.plies;
    }

    /** Returns the piece on a square, or {@link #EMPTY} if there is none or the square is {@link Layout#NO_SQUARE}. */
    @Override
    public int pieceAt(int square) {
        return square == Layout.NO_SQUARE ? EMPTY : cells[Objects.checkIndex(square, layout.squares())];
    }

    /** Returns whether a piece could be put on a square: it is on the board, in use and empty. */
    public boolean isFree(int square) {
        return square != Layout.NO_SQUARE && pieceAt(square) == EMPTY && layout.isPlayable(square);
    }

    /** Returns the side whose piece stands on a square, or null. */
    public @Nullable Side owner(int square) {
        int piece = pieceAt(square);
        return piece == EMPTY ? null : layout.pieces().get(piece).side();
    }

    /** Counts the squares that hold a piece. */
    public int count(int piece) {
        int count = 0;
        for (int square = 0; square < layout.squares(); square++) {
            count += cells[square] == piece ? 1 : 0;
        }
        return count;
    }

    /** Puts a piece, or {@link #EMPTY}, on a square. Call it only while setting up or playing a move. */
    public void set(int square, int piece) {
        if (square < 0 || square >= layout.squares()) {
            throw new IllegalArgumentException("the board has no square " + square);
        }
        if (piece < EMPTY || piece >= layout.pieces().size()) {
            throw new IllegalArgumentException("the layout has no piece " + piece);
        }
        change(square, piece);
    }

    /** Puts a piece on the square with a name such as {@code d4}. */
    public void set(String square, int piece) {
        if (layout.square(square) == Layout.NO_SQUARE) {
            throw new IllegalArgumentException("the board has no square " + square);
        }
        set(layout.square(square), piece);
    }

    /** Returns one of the variant's {@linkplain GridVariant#counters counters}. */
    public int counter(int index) {
        return cells[counterCell(index)];
    }

    /** Changes a counter. Call it only while setting up or playing a move. */
    public void setCounter(int index, int value) {
        change(counterCell(index), value);
    }

    /** Counts how often this position has stood before in the game. */
    public int repetitions() {
        int count = 0;
        for (int ply = plies - 2; ply >= 0; ply -= 2) {
            count += keys[ply] == key ? 1 : 0;
        }
        return count;
    }

    /** Returns how many moves have been made since the board was set up or read. */
    public int plies() {
        return plies;
    }

    /** Notes that the move being played cannot be undone by later ones, as a capture cannot. */
    public void markProgress() {
        record(cells.length - 1, plies + 1);
    }

    /**
     * Returns how many moves have been made since the last that {@linkplain #markProgress marked progress}, or since
     * the board was set up or read. Unlike a counter this is no part of the position, so it does not hide repetitions.
     */
    public int pliesWithoutProgress() {
        return plies - cells[cells.length - 1];
    }

    @Override
    public Side sideToMove() {
        return sideToMove;
    }

    @Override
    public long key() {
        return key;
    }

    @Override
    public void make(long move) {
        if (plies == marks.length) {
            marks = Arrays.copyOf(marks, 2 * plies);
            keys = Arrays.copyOf(keys, 2 * plies);
        }
        marks[plies] = journalSize;
        keys[plies] = key;
        variant.play(this, move);
        plies++;
        sideToMove = sideToMove.opponent();
        key ^= BLACK_TO_MOVE;
    }

    @Override
    public void unmake() {
        plies--;
        while (journalSize > marks[plies]) {
            journalSize -= 2;
            cells[journal[journalSize]] = journal[journalSize + 1];
        }
        key = keys[plies];
        sideToMove = sideToMove.opponent();
    }

    @Override
    public GridBoard copy() {
        return new GridBoard(this);
    }

    /** Writes the squares that the last move set, each once, and returns their number. */
    int changedSquares(int[] squares) {
        int count = 0;
        for (int entry = marks[plies - 1]; entry < journalSize; entry += 2) {
            int cell = journal[entry];
            int seen = 0;
            while (seen < count && squares[seen] != cell) {
                seen++;
            }
            if (seen == count && cell < layout.squares()) {
                squares[count++] = cell;
            }
        }
        return count;
    }

    private int counterCell(int index) {
        return layout.squares() + Objects.checkIndex(index, variant.counters());
    }

    private void change(int cell, int value) {
        key ^= Keys.of(cell, cells[cell]) ^ Keys.of(cell, value);
        record(cell, value);
    }

    private void record(int cell, int value) {
        if (journalSize == journal.length) {
            journal = Arrays.copyOf(journal, 2 * journalSize);
        }
        journal[journalSize++] = cell;
        journal[journalSize++] = cells[cell];
        cells[cell] = value;
    }
}
