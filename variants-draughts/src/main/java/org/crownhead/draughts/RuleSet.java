package org.crownhead.draughts;

import java.util.List;
import java.util.Set;
import org.crownhead.spi.Side;

/**
 * Everything in which one game of draughts differs from another. Directions are White's; Black's are their opposites.
 *
 * <p>In every game a capture is compulsory, goes on while it can, never turns straight back and jumps no piece twice.
 */
record RuleSet(
        Shape board,
        Side firstMove,
        NoMove noMove,
        Men men,
        Kings kings,
        Capturing capture,
        Draws draws,
        Spelling notation) {

    private static final int MOST_PIECES_REMOVED_AT_ONCE = 24;

    /**
     * Returns how many pieces a side may have. Where a flying king clears its own way, the time to find its captures
     * doubles with every further enemy or two.
     */
    int mostPieces() {
        return kings.flying && capture.removal == Removal.AT_ONCE ? MOST_PIECES_REMOVED_AT_ONCE : Moves.MOST_PIECES;
    }

    /** The board, and the {@code rows} that each side fills with men, counted from its own {@code firstRow}. */
    record Shape(int width, int height, Squares squares, int rows, int firstRow) {
        boolean isPlayable(int file, int rank) {
            return squares == Squares.ALL || isDark(file, rank);
        }

        boolean isDark(int file, int rank) {
            return (file + rank) % 2 == (squares == Squares.DARK_MIRRORED ? 1 : 0);
        }

        /** Returns whether a diagonal of playing squares runs from corner to corner. */
        boolean hasLongDiagonal() {
            return width == height && (isPlayable(0, 0) || isPlayable(width - 1, 0));
        }
    }

    /** The squares that are played on. */
    enum Squares {
        /** Every other square, a1 among them. */
        DARK,
        /** Every other square, a1 not among them. */
        DARK_MIRRORED,
        ALL
    }

    /** What becomes of the side that cannot move. */
    enum NoMove {
        LOSES,
        WINS
    }

    record Men(Set<Direction> step, Set<Direction> capture, boolean captureKings) {}

    /** How kings move. One may make {@code movesInARow} plain moves running while its owner has men; 0 is no limit. */
    record Kings(boolean flying, Set<Direction> step, Set<Direction> capture, int movesInARow) {}

    record Capturing(List<Criterion> priority, Removal removal, LastRow lastRow) {}

    /** When a piece that has been jumped leaves the board. */
    enum Removal {
        AFTER_MOVE,
        AT_ONCE
    }

    /** What a man does on reaching the last row in the middle of a capture. */
    enum LastRow {
        CONTINUE_AS_KING,
        /** It is crowned only if the capture ends on the last row. */
        CONTINUE_AS_MAN,
        STOP
    }

    record Draws(boolean threefold, boolean onePieceEach, List<DrawCount> counts) {}

    record Spelling(Naming squares, String captureSign, boolean twoPointWin) {}

    /** How squares are written. */
    enum Naming {
        ALGEBRAIC,
        /** 1 is the first playing square of Black's back row, from White's left. */
        NUMBERS,
        /** 1 is the first playing square of White's back row, from White's right. */
        NUMBERS_FROM_WHITE
    }
}
