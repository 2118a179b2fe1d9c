package org.crownhead.draughts.movegen;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.CaptureBuffer;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.DraughtsMove;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.board.KingStreaks;
import org.crownhead.draughts.board.NarrowBoard;
import org.crownhead.draughts.rules.DraughtsRuleSet.KingRules;
import org.crownhead.draughts.rules.DraughtsRuleSet.LastRow;
import org.crownhead.jit.ClassCopies;
import org.crownhead.spi.MoveList;

/**
 * The code of the move generator for a board of one word. It is never instantiated itself: {@link SideGenerator#of} copies
 * it for each side of each variant, so the JIT folds every test of a static field below.
 */
final class NarrowGeneratorTemplate extends SideGenerator {
    private static final MoveTables TABLES = ClassCopies.dataOf(MethodHandles.lookup(), MoveTables.class);
    private static final Geometry GEOMETRY = TABLES.geometry();
    private static final KingRules KINGS = TABLES.rules().kings();
    private static final long ALL = GEOMETRY.all().word0();
    private static final DirectionShifts MAN_STEPS = DirectionShifts.of(GEOMETRY, TABLES.manSteps());
    private static final DirectionShifts MAN_JUMPS = DirectionShifts.of(GEOMETRY, TABLES.manCaptures());
    private static final Rays KING_STEPS = Rays.of(GEOMETRY, TABLES.kingSteps(), KINGS.flying());
    private static final Rays KING_CAPTURES = Rays.of(GEOMETRY, TABLES.kingCaptures(), KINGS.flying());
    private static final CapturePriority PRIORITY = TABLES.priority();
    private static final long LAST_ROW = TABLES.lastRow().word0();
    private static final LastRow ON_LAST_ROW = TABLES.rules().capture().lastRow();
    private static final boolean IN_LINE = TABLES.rules().men().inLine();
    private static final int KING_MOVES_IN_A_ROW = KINGS.movesInARow();
    private static final NarrowCaptures CAPTURES =
            NarrowCaptures.of(new NarrowCaptures.Jumps(TABLES, MAN_JUMPS, KING_CAPTURES));

    @Override
    MoveTables tables() {
        return TABLES;
    }

    @Override
    void generate(DraughtsBoard board, MoveList moves) {
        long us = board.us(0);
        long them = board.them(0);
        long kings = board.kings(0);
        long men = us & ~kings;
        long empty = ALL ^ us ^ them;
        long capturable = TABLES.capturableByMen(them, kings);
        long landings = landings(men, capturable, empty);
        if (men != us && canKingCapture(us & kings, them, us | them)) {
            captures(board).addTo(board, moves);
        } else if (landings == 0) {
            addManSteps(men, empty, moves);
            addKingSteps(movableKings(board, us & kings), us | them, moves);
        } else if (!mayGoOn(landings, capturable, kings, empty)) {
            addSingleJumps(men, capturable, empty, moves);
        } else {
            captures(board).addTo(board, moves);
        }
    }

    @Override
    int count(DraughtsBoard board, MoveList scratch) {
        long us = board.us(0);
        long them = board.them(0);
        long kings = board.kings(0);
        if ((us & kings) != 0) {
            return countWithKings(board);
        }
        long empty = ALL ^ us ^ them;
        long capturable = TABLES.capturableByMen(them, kings);
        if (mayGoOn(landings(us, capturable, empty), capturable, kings, empty)) {
            int routes = CAPTURES.countRoutes(us, them, kings);
            return routes == NarrowCaptures.UNKNOWN ? captures(board).size() : routes;
        }
        // The steps count only if there is no jump, which a branch could not predict.
        int jumps = MAN_JUMPS.countJumps(us, capturable, empty);
        return jumps + (countManSteps(us, empty) & (jumps - 1) >> (Integer.SIZE - 1));
    }

    @Override
    boolean hasMoves(DraughtsBoard board, MoveList scratch) {
        long us = board.us(0);
        long kings = us & board.kings(0);
        long steps = MAN_STEPS.steps(us ^ kings) | KING_STEPS.shifts().steps(movableKings(board, kings));
        return (steps & (ALL ^ us ^ board.them(0))) != 0 || canCapture(board);
    }

    @Override
    boolean canCapture(DraughtsBoard board) {
        long us = board.us(0);
        long them = board.them(0);
        long kings = board.kings(0);
        return landings(us & ~kings, TABLES.capturableByMen(them, kings), ALL ^ us ^ them) != 0
                || canKingCapture(us & kings, them, us | them);
    }

    @Override
    void addSteps(DraughtsBoard board, MoveList moves) {
        long occupied = board.us(0) | board.them(0);
        addManSteps(board.us(0) & ~board.kings(0), ALL ^ occupied, moves);
        addKingSteps(movableKings(board, board.us(0) & board.kings(0)), occupied, moves);
    }

    @Override
    void addCrownings(DraughtsBoard board, MoveList moves) {
        addManSteps(board.us(0) & ~board.kings(0), LAST_ROW & ~(board.us(0) | board.them(0)), moves);
    }

    private int countWithKings(DraughtsBoard board) {
        if (canCapture(board)) {
            return captures(board).size();
        }
        long occupied = board.us(0) | board.them(0);
        int count = countManSteps(board.us(0) & ~board.kings(0), ALL ^ occupied);
        for (long kings = movableKings(board, board.us(0) & board.kings(0)); kings != 0; kings &= kings - 1) {
            count += Long.bitCount(KING_STEPS.reach(Long.numberOfTrailingZeros(kings), occupied));
        }
        return count;
    }

    private static int countManSteps(long men, long empty) {
        return MAN_STEPS.countSteps(men, empty) + (IN_LINE ? MAN_STEPS.countLineMoves(men, empty) : 0);
    }

    /** One call site for all callers, which soon gets hot enough to be compiled with the shifts as constants. */
    private static long landings(long men, long capturable, long empty) {
        return MAN_JUMPS.landings(men, capturable, empty);
    }

    /** Returns whether men's jumps to some squares may go on, or be ranked by more than their length. */
    private static boolean mayGoOn(long landings, long capturable, long kings, long empty) {
        long crowningRow = ON_LAST_ROW == LastRow.CONTINUE_AS_KING ? LAST_ROW : 0;
        return (landings & (jumpers(-1, capturable, empty) | crowningRow)) != 0
                || (PRIORITY.weighsVictims() && landings != 0 && (capturable & kings) != 0);
    }

    private static long jumpers(long men, long capturable, long empty) {
        return MAN_JUMPS.jumpers(men, capturable, empty);
    }

    private static void addSingleJumps(long men, long capturable, long empty, MoveList moves) {
        for (long jumpers = jumpers(men, capturable, empty); jumpers != 0; jumpers &= jumpers - 1) {
            int from = Long.numberOfTrailingZeros(jumpers);
            for (long rest = landings(1L << from, capturable, empty); rest != 0; rest &= rest - 1) {
                int to = Long.numberOfTrailingZeros(rest);
                long capture = DraughtsMove.capture(from, to, false, (LAST_ROW >>> to & 1) != 0);
                moves.add(NarrowBoard.withVictim(capture, (from + to) >> 1));
            }
        }
    }

    private static void addKingSteps(long kings, long occupied, MoveList moves) {
        for (long rest = kings; rest != 0; rest &= rest - 1) {
            int from = Long.numberOfTrailingZeros(rest);
            for (long to = KING_STEPS.reach(from, occupied); to != 0; to &= to - 1) {
                moves.add(DraughtsMove.of(from, Long.numberOfTrailingZeros(to), DraughtsMove.KING));
            }
        }
    }

    private static long movableKings(DraughtsBoard board, long kings) {
        return KING_MOVES_IN_A_ROW == 0 || kings == 0
                ? kings
                : kings & ~KingStreaks.kingAtLimit(board, KING_MOVES_IN_A_ROW, 0);
    }

    private static void addManSteps(long men, long empty, MoveList moves) {
        if (MAN_STEPS.orthogonal()) {
            addManSteps(MAN_STEPS.n(), men, empty, moves);
            addManSteps(MAN_STEPS.s(), men, empty, moves);
            addManSteps(MAN_STEPS.e(), men, empty, moves);
            addManSteps(MAN_STEPS.w(), men, empty, moves);
        }
        if (MAN_STEPS.diagonal()) {
            addManSteps(MAN_STEPS.nw(), men, empty, moves);
            addManSteps(MAN_STEPS.ne(), men, empty, moves);
            addManSteps(MAN_STEPS.se(), men, empty, moves);
            addManSteps(MAN_STEPS.sw(), men, empty, moves);
        }
    }

    private static void addManSteps(Shift shift, long men, long empty, MoveList moves) {
        for (long steps = shift.after(men) & empty; steps != 0; steps &= steps - 1) {
            int to = Long.numberOfTrailingZeros(steps);
            long flags = (steps & -steps & LAST_ROW) == 0
                    ? shift.flags()
                    : shift.flags() | DraughtsMove.CROWNING | DraughtsMove.KING;
            moves.add(DraughtsMove.of(to - shift.up() + shift.down(), to, flags));
            if (IN_LINE) {
                addLineMoves(shift, men, to, flags, moves);
            }
        }
    }

    /** Adds the moves of the line of men behind one that can step to a square. */
    private static void addLineMoves(Shift shift, long men, int to, long flags, MoveList moves) {
        for (long rear = shift.before(shift.before(1L << to)) & men; rear != 0; rear = shift.before(rear) & men) {
            moves.add(DraughtsMove.of(Long.numberOfTrailingZeros(rear), to, flags));
        }
    }

    private static boolean canKingCapture(long kings, long them, long occupied) {
        return KING_CAPTURES.canCapture(kings, them, occupied);
    }

    @Override
    void searchCaptures(DraughtsBoard board, CaptureBuffer buffer) {
        CAPTURES.search(board, buffer);
    }
}
