package org.crownhead.draughts.movegen;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.CaptureBuffer;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.DraughtsMove;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.board.KingStreaks;
import org.crownhead.draughts.board.NarrowBoard;
import org.crownhead.draughts.rules.Direction;
import org.crownhead.draughts.rules.DraughtsRuleSet.KingRules;
import org.crownhead.draughts.rules.DraughtsRuleSet.Landing;
import org.crownhead.draughts.rules.DraughtsRuleSet.LastRow;
import org.crownhead.draughts.rules.DraughtsRuleSet.Removal;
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
    private static final Rays MAN_CAPTURES = Rays.of(GEOMETRY, TABLES.manCaptures(), false);
    private static final Rays KING_STEPS = Rays.of(GEOMETRY, TABLES.kingSteps(), KINGS.flying());
    private static final Rays KING_CAPTURES = Rays.of(GEOMETRY, TABLES.kingCaptures(), KINGS.flying());
    private static final CapturePriority PRIORITY = TABLES.priority();
    private static final long LAST_ROW = TABLES.lastRow().word0();
    private static final LastRow ON_LAST_ROW = TABLES.rules().capture().lastRow();
    private static final boolean REMOVED_AT_ONCE = TABLES.rules().capture().removal() == Removal.AT_ONCE;
    private static final boolean IN_LINE = TABLES.rules().men().inLine();
    private static final Landing LANDING = KINGS.landing();
    private static final int KING_MOVES_IN_A_ROW = KINGS.movesInARow();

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
        } else if (!needsSearch(landings, capturable, kings) && landings(landings, capturable, empty) == 0) {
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
        long landings = landings(us, capturable, empty);
        if (landings == 0) {
            return countManSteps(us, empty);
        }
        if (!needsSearch(landings, capturable, kings)) {
            int jumps = MAN_JUMPS.countJumps(us, capturable, empty);
            long further = landings(landings, capturable, empty);
            if (further == 0) {
                return jumps;
            }
            if (jumps == Long.bitCount(landings) && isOneDoubleJump(landings, further, capturable, empty)) {
                return PRIORITY.perPiece() == 0 ? jumps : 1;
            }
        }
        return captures(board).size();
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

    /** Returns whether men's jumps to some squares may go on as a king's, or be ranked by more than their length. */
    private static boolean needsSearch(long landings, long capturable, long kings) {
        return (ON_LAST_ROW == LastRow.CONTINUE_AS_KING && (landings & LAST_ROW) != 0)
                || (PRIORITY.weighsVictims() && (capturable & kings) != 0);
    }

    /** Returns true only if just one jump leads from the first landings to the second, and none could follow it. */
    private static boolean isOneDoubleJump(long first, long second, long capturable, long empty) {
        long jumper = jumpers(first, capturable, empty);
        int victim = (Long.numberOfTrailingZeros(jumper) + Long.numberOfTrailingZeros(second)) >> 1;
        // In eight directions a third jump can end on the square that the man has left.
        long free = MAN_JUMPS.orthogonal() && MAN_JUMPS.diagonal() ? ALL : empty;
        return Long.bitCount(jumper) + Long.bitCount(second) == 2
                && (ON_LAST_ROW == LastRow.CONTINUE_AS_MAN || ((jumper | second) & LAST_ROW) == 0)
                && landings(second, capturable & ~(1L << victim), free) == 0;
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
        long targets = 0;
        for (long rest = kings; rest != 0; rest &= rest - 1) {
            targets |= KING_CAPTURES.targets(Long.numberOfTrailingZeros(rest), occupied);
        }
        return (targets & them) != 0;
    }

    @Override
    void searchCaptures(DraughtsBoard board, CaptureBuffer buffer) {
        long us = board.us(0);
        long kings = board.kings(0);
        long capturable = TABLES.capturableByMen(buffer.them, kings);
        for (long men = jumpers(us & ~kings, capturable, ALL ^ us ^ buffer.them); men != 0; men &= men - 1) {
            jumpAsMan(buffer, selectLowest(buffer, men, false, us), capturable, 0, 0);
        }
        for (long rest = us & kings; rest != 0; rest &= rest - 1) {
            jumpAsKing(buffer, 1L << selectLowest(buffer, rest, true, us), 0, 0, 0);
        }
    }

    /** Makes the lowest of some pieces the capturing one, and returns its square. */
    private static int selectLowest(CaptureBuffer buffer, long pieces, boolean areKings, long us) {
        buffer.selectPiece(Long.numberOfTrailingZeros(pieces), areKings);
        buffer.occupied = (us | buffer.them) ^ Long.lowestOneBit(pieces);
        return buffer.from;
    }

    /** Returns the squares that are in the capturing piece's way, once it has taken some victims. */
    private static long blockers(CaptureBuffer buffer, long victims) {
        return REMOVED_AT_ONCE ? buffer.occupied & ~victims : buffer.occupied;
    }

    /** Follows every jump of a man that stands on a square, having taken some victims. */
    private static void jumpAsMan(CaptureBuffer buffer, int square, long capturable, long victims, long order) {
        long empty = ALL & ~blockers(buffer, victims);
        long landings = landings(1L << square, capturable & ~victims, empty);
        if (landings == 0) {
            addCaptures(buffer, 1L << square, (LAST_ROW >>> square & 1) != 0, victims, order);
        } else if (buffer.isFirstVisit(square, Direction.NONE, victims, order)) {
            for (; landings != 0; landings &= landings - 1) {
                int to = Long.numberOfTrailingZeros(landings);
                int victim = (square + to) >> 1;
                long taken = victims | 1L << victim;
                long newOrder = PRIORITY.orderAfter(order, victims, (buffer.enemyKings >>> victim & 1) != 0);
                if (ON_LAST_ROW == LastRow.CONTINUE_AS_MAN || (LAST_ROW >>> to & 1) == 0) {
                    jumpAsMan(buffer, to, capturable, taken, newOrder);
                } else if (ON_LAST_ROW == LastRow.STOP) {
                    addCaptures(buffer, 1L << to, true, taken, newOrder);
                } else {
                    int back = Direction.opposite(MAN_CAPTURES.direction(square, victim));
                    jumpAsKing(buffer, 1L << to, KING_CAPTURES.line(to, back), taken, newOrder);
                }
            }
        }
    }

    /**
     * Follows every jump of a king from the squares on which it may land beyond its last victim. It may stop there only
     * if it can continue from none of them.
     *
     * @param behind the ray that leads back from its last victim, on which only some rules let it turn
     */
    private static void jumpAsKing(CaptureBuffer buffer, long squares, long behind, long victims, long order) {
        long occupied = blockers(buffer, victims);
        long capturable = capturableByKing(buffer, behind, victims);
        long allTargets = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long targets = KING_CAPTURES.targets(square, occupied) & capturable;
            allTargets |= targets;
            for (; targets != 0; targets &= targets - 1) {
                int victim = Long.numberOfTrailingZeros(targets);
                int direction = KING_CAPTURES.direction(square, victim);
                long taken = victims | 1L << victim;
                long newOrder = PRIORITY.orderAfter(order, victims, (buffer.enemyKings >>> victim & 1) != 0);
                if (buffer.isFirstVisit(victim, direction, taken, newOrder)) {
                    long landings = KING_CAPTURES.landings(victim, direction, occupied);
                    long line = KING_CAPTURES.line(victim, Direction.opposite(direction));
                    if (LANDING != Landing.ANYWHERE) {
                        landings = restrictLandings(buffer, landings, victim, line, taken);
                    }
                    jumpAsKing(buffer, landings, line, taken, newOrder);
                }
            }
        }
        if (allTargets == 0 && victims != 0) {
            addCaptures(buffer, squares, true, victims, order);
        }
    }

    /** Returns only the nearest of a king's landings beyond a victim, if the rules hold it to that square. */
    private static long restrictLandings(CaptureBuffer buffer, long landings, int victim, long behind, long victims) {
        boolean isHeld = LANDING == Landing.BEHIND_EACH_VICTIM
                || (LANDING.stopsBehind((buffer.enemyKings >>> victim & 1) != 0)
                        && !canKingCapture(
                                landings, capturableByKing(buffer, behind, victims), blockers(buffer, victims)));
        if (!isHeld) {
            return landings;
        }
        return Long.numberOfTrailingZeros(landings) > victim
                ? Long.lowestOneBit(landings)
                : Long.highestOneBit(landings);
    }

    private static long capturableByKing(CaptureBuffer buffer, long behind, long victims) {
        return buffer.them & ~victims & ~(KINGS.turnBack() ? 0 : behind);
    }

    private static void addCaptures(CaptureBuffer buffer, long ends, boolean asKing, long victims, long order) {
        if (buffer.acceptScore(PRIORITY.score(buffer.byKing, victims, buffer.enemyKings, order))) {
            for (long rest = ends; rest != 0; rest &= rest - 1) {
                buffer.add(Long.numberOfTrailingZeros(rest), asKing, victims, order);
            }
        }
    }
}
