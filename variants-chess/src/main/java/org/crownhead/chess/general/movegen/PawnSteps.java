package org.crownhead.chess.general.movegen;

import org.crownhead.chess.general.board.GeneralPlacement;
import org.crownhead.chess.general.tables.PawnTables;
import org.crownhead.chess.general.tables.SquareSet;

/** Adds the moves of all ordinary pawns at once, by shifting their bitboard. */
final class PawnSteps {
    private final GeneralPlacement placement;
    private final MoveCollector collector;
    private final SquareSet pawns = new SquareSet();

    PawnSteps(GeneralPlacement placement, MoveCollector collector) {
        this.placement = placement;
        this.collector = collector;
    }

    /** Adds the moves to some squares of the pawns that are neither pinned nor near promotion, and returns those pawns. */
    SquareSet add(PawnTables tables, SquareSet enemies, SquareSet squares) {
        SquareSet occupied = placement.occupied();
        int forward = tables.forward();
        pawns.set(placement.squaresOf(tables.piece()))
                .retainAll(tables.ordinary())
                .removeAll(collector.pins.riskyOrigins);
        if (pawns.isEmpty()) {
            return pawns;
        }
        long low = pawns.low();
        long high = pawns.high();
        long stepLow = shiftedLow(low, high, forward) & ~occupied.low();
        long stepHigh = shiftedHigh(low, high, forward) & ~occupied.high();
        collector.addSteps(forward, stepLow & squares.low(), stepHigh & squares.high());
        addShifted(
                2 * forward,
                forward,
                stepLow & tables.halfway().low(),
                stepHigh & tables.halfway().high(),
                squares.low() & ~occupied.low(),
                squares.high() & ~occupied.high());
        addCaptures(tables, squares.low() & enemies.low(), squares.high() & enemies.high());
        return pawns;
    }

    private void addCaptures(PawnTables tables, long preyLow, long preyHigh) {
        int forward = tables.forward();
        long low = pawns.low();
        long high = pawns.high();
        SquareSet left = tables.leftEdge();
        SquareSet right = tables.rightEdge();
        addShifted(forward - 1, forward - 1, low & ~left.low(), high & ~left.high(), preyLow, preyHigh);
        addShifted(forward + 1, forward + 1, low & ~right.low(), high & ~right.high(), preyLow, preyHigh);
    }

    /** Adds the moves of some length whose last step leads from one set to another, each given as two words. */
    private void addShifted(int length, int step, long low, long high, long toLow, long toHigh) {
        long targetsLow = shiftedLow(low, high, step) & toLow;
        long targetsHigh = shiftedHigh(low, high, step) & toHigh;
        if ((targetsLow | targetsHigh) != 0) {
            collector.addSteps(length, targetsLow, targetsHigh);
        }
    }

    /** Java takes a shift's distance modulo 64, so its negation shifts by the rest of the word. */
    private static long shiftedLow(long low, long high, int step) {
        return step > 0 ? low << step : low >>> -step | high << step;
    }

    private static long shiftedHigh(long low, long high, int step) {
        return step > 0 ? high << step | low >>> -step : high >>> -step;
    }
}
