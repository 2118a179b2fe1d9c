package org.crownhead.chess.general.movegen;

import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.general.board.GeneralState;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.spi.MoveList;
import org.jspecify.annotations.Nullable;

/** Takes sets of moves that the pieces allow, tests the risky ones, and counts or lists those that are legal. */
final class MoveCollector {
    private static final long TO = ChessMove.of(0, 1, 0);
    private static final long FROM_AND_TO = ChessMove.of(1, 1, 0);

    final PinScan pins;
    final CheckFinder checks;

    private final GeneralState board;
    private final boolean movesMayCheck;
    private final boolean dropsMayCheck;
    private final boolean testsEveryMove;
    private final SquareSet legal = new SquareSet();
    private @Nullable MoveList list;
    private int count;

    MoveCollector(GeneralState board) {
        this.board = board;
        pins = new PinScan(board);
        checks = new CheckFinder(board);
        movesMayCheck = board.tables().mayGiveCheck;
        dropsMayCheck = movesMayCheck && board.tables().rules.get(ChessRule.DROP_CHECKS);
        testsEveryMove = board.hooks().filtersMoves();
    }

    /** Begins on the present position. Without a list the moves are only counted. */
    void start(@Nullable MoveList moves) {
        // Storing a reference costs a write barrier.
        if (list != moves) {
            list = moves;
        }
        count = 0;
        pins.scan();
        if (testsEveryMove) {
            pins.riskyOrigins.set(board.tables().geometry.all());
        }
    }

    int count() {
        return count;
    }

    /** Adds the plain moves from a square to the two words of a set of targets, none of which is a forbidden check. */
    void addMoves(int from, long low, long high) {
        if ((low | high) == 0) {
            return;
        }
        long base = ChessMove.of(from, 0, ChessMove.NORMAL);
        if (from == pins.soleKing && !testsEveryMove) {
            board.safety().retainSafeForKing(from, legal.set(low, high));
            accept(base, TO, legal.low(), legal.high());
        } else {
            add(base, TO, low, high, pins.riskyOrigins.contains(from));
        }
    }

    /** Does the same for an origin that is not risky. */
    void addSafeMoves(int from, long low, long high) {
        addFromSafeOrigins(ChessMove.of(from, 0, ChessMove.NORMAL), TO, low, high);
    }

    /** Adds the moves from a square that change the piece's type. */
    void addMoves(int from, SquareSet targets, int kind, int newType) {
        boolean areRisky = pins.riskyOrigins.contains(from) || isGuarded(newType) || !movesMayCheck;
        add(ChessMove.of(from, 0, kind, newType), TO, targets.low(), targets.high(), areRisky);
    }

    /** Adds moves that all go the same distance, from origins that are not risky. */
    void addSteps(int distance, long low, long high) {
        addFromSafeOrigins(-distance, FROM_AND_TO, low, high);
    }

    void addDrops(int type, SquareSet targets) {
        boolean areRisky = !dropsMayCheck
                || isGuarded(type)
                || pins.riskyOrigins.containsAll(board.tables().geometry.all());
        add(ChessMove.of(0, 0, ChessMove.DROP, type), FROM_AND_TO, targets.low(), targets.high(), areRisky);
    }

    void addIfLegal(long move) {
        if (isLegal(move)) {
            count++;
            if (list != null) {
                list.add(move);
            }
        }
    }

    /** The usual case, kept small so that the JIT compiler inlines it. */
    private void addFromSafeOrigins(long base, long stride, long low, long high) {
        if (pins.riskyTargets.intersects(low, high)) {
            add(base, stride, low, high, false);
        } else {
            accept(base, stride, low, high);
        }
    }

    /** The move to each target is {@code base + target * stride}, since a move's squares are fields of bits. */
    private void add(long base, long stride, long low, long high, boolean areRisky) {
        long riskyLow = areRisky ? low : low & pins.riskyTargets.low();
        long riskyHigh = areRisky ? high : high & pins.riskyTargets.high();
        if ((riskyLow | riskyHigh) == 0) {
            accept(base, stride, low, high);
        } else {
            accept(
                    base,
                    stride,
                    low ^ illegal(base, stride, riskyLow),
                    high ^ illegal(base + Long.SIZE * stride, stride, riskyHigh));
        }
    }

    private void accept(long base, long stride, long low, long high) {
        count += Long.bitCount(low) + Long.bitCount(high);
        if (list != null) {
            list(list, base, stride, low);
            list(list, base + Long.SIZE * stride, stride, high);
        }
    }

    private static void list(MoveList moves, long base, long stride, long targets) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            moves.add(base + Long.numberOfTrailingZeros(rest) * stride);
        }
    }

    private long illegal(long base, long stride, long targets) {
        long illegal = 0;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            if (!isLegal(base + Long.numberOfTrailingZeros(rest) * stride)) {
                illegal |= Long.lowestOneBit(rest);
            }
        }
        return illegal;
    }

    private boolean isGuarded(int type) {
        return type == board.tables().royalType || board.tables().side(board.turn()).pieces[type].mayBePseudoRoyal;
    }

    private boolean isLegal(long move) {
        boolean mayCheck = ChessMove.kind(move) == ChessMove.DROP ? dropsMayCheck : movesMayCheck;
        return board.safety().isSafe(move)
                && (mayCheck || !checks.givesCheck(move))
                && (!testsEveryMove || board.hooks().allows(move));
    }
}
