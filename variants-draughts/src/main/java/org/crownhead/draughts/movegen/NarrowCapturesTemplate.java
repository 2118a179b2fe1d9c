package org.crownhead.draughts.movegen;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.CaptureBuffer;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.rules.Direction;
import org.crownhead.draughts.rules.DraughtsRuleSet.KingRules;
import org.crownhead.draughts.rules.DraughtsRuleSet.Landing;
import org.crownhead.draughts.rules.DraughtsRuleSet.LastRow;
import org.crownhead.draughts.rules.DraughtsRuleSet.Removal;
import org.crownhead.jit.ClassCopies;
import org.jspecify.annotations.Nullable;

/** The code of {@link NarrowCaptures}. Only its copies are instantiated. */
final class NarrowCapturesTemplate extends NarrowCaptures {
    /** In so many jumps along two axes, no route meets its own victims or its origin, or equals another. */
    private static final int SHORT_ROUTE = 3;

    private static final Jumps JUMPS = ClassCopies.dataOf(MethodHandles.lookup(), Jumps.class);
    private static final MoveTables TABLES = JUMPS.tables();
    private static final KingRules KINGS = TABLES.rules().kings();
    private static final long ALL = TABLES.geometry().all().word0();
    private static final DirectionShifts MAN_JUMPS = JUMPS.men();
    private static final Rays MAN_CAPTURES = Rays.of(TABLES.geometry(), TABLES.manCaptures(), false);
    private static final Rays KING_CAPTURES = JUMPS.kings();
    private static final CapturePriority PRIORITY = TABLES.priority();
    private static final long LAST_ROW = TABLES.lastRow().word0();
    private static final LastRow ON_LAST_ROW = TABLES.rules().capture().lastRow();
    private static final boolean REMOVED_AT_ONCE = TABLES.rules().capture().removal() == Removal.AT_ONCE;
    private static final Landing LANDING = KINGS.landing();
    private static final @Nullable LayeredKingSearch LAYERED = LayeredKingSearch.of(JUMPS);

    // Where men jump along two axes: their directions, with the board turned if those are diagonal.
    private static final boolean HAS_TWO_AXES = MAN_JUMPS.orthogonal() != MAN_JUMPS.diagonal();
    private static final Shift UP = MAN_JUMPS.orthogonal() ? MAN_JUMPS.n() : MAN_JUMPS.nw();
    private static final Shift DOWN = MAN_JUMPS.orthogonal() ? MAN_JUMPS.s() : MAN_JUMPS.se();
    private static final Shift RIGHT = MAN_JUMPS.orthogonal() ? MAN_JUMPS.e() : MAN_JUMPS.ne();
    private static final Shift LEFT = MAN_JUMPS.orthogonal() ? MAN_JUMPS.w() : MAN_JUMPS.sw();

    /** Makes the first jumps of all men at once, then all second jumps, and so on. Each bit that lands is one route. */
    @Override
    int countRoutes(long men, long them, long kings) {
        long capturable = TABLES.capturableByMen(them, kings);
        if (!HAS_TWO_AXES || (PRIORITY.weighsVictims() && (capturable & kings) != 0)) {
            return UNKNOWN;
        }
        long empty = ALL ^ men ^ them;
        long up = UP.landings(men, capturable, empty);
        long down = DOWN.landings(men, capturable, empty);
        long right = RIGHT.landings(men, capturable, empty);
        long left = LEFT.landings(men, capturable, empty);
        int shorter = 0;
        for (int jumps = 1; jumps <= SHORT_ROUTE; jumps++) {
            long crowned = ON_LAST_ROW == LastRow.CONTINUE_AS_MAN ? 0 : (up | down | right | left) & LAST_ROW;
            if (crowned != 0 && mayGoOnAsKing(crowned, lastVictims(crowned, up, down, right, left), men, them)) {
                return UNKNOWN;
            }
            int routes = shorter + Long.bitCount(up) + Long.bitCount(down) + Long.bitCount(right) + Long.bitCount(left);
            long shared = (up & down) | (right & left) | ((up | down) & (right | left));
            long free = jumps == SHORT_ROUTE ? empty | men : empty;
            long goesUp = UP.jumpers((up | right | left) & ~crowned, capturable, free);
            long goesDown = DOWN.jumpers((down | right | left) & ~crowned, capturable, free);
            long goesRight = RIGHT.jumpers((right | up | down) & ~crowned, capturable, free);
            long goesLeft = LEFT.jumpers((left | up | down) & ~crowned, capturable, free);
            long goesOn = goesUp | goesDown | goesRight | goesLeft;
            if (goesOn == 0 || (goesOn & shared) != 0) {
                return goesOn == 0 ? routes : UNKNOWN;
            }
            shorter = PRIORITY.perPiece() == 0 ? routes - Long.bitCount(goesOn) : 0;
            up = UP.leap(goesUp);
            down = DOWN.leap(goesDown);
            right = RIGHT.leap(goesRight);
            left = LEFT.leap(goesLeft);
        }
        return UNKNOWN;
    }

    /** Returns the pieces that were jumped onto some squares, given the landings in each direction. */
    private static long lastVictims(long squares, long up, long down, long right, long left) {
        return UP.before(up & squares)
                | DOWN.before(down & squares)
                | RIGHT.before(right & squares)
                | LEFT.before(left & squares);
    }

    /** Returns false only if men that have just been crowned must stop. Any man that can jump may be one of them. */
    private static boolean mayGoOnAsKing(long crowned, long lastVictims, long men, long them) {
        return ON_LAST_ROW == LastRow.CONTINUE_AS_KING
                && (REMOVED_AT_ONCE
                        || Long.bitCount(lastVictims) > 1
                        || canKingCapture(
                                crowned,
                                them ^ lastVictims,
                                them | (men ^ MAN_JUMPS.jumpers(men, them, ALL ^ men ^ them))));
    }

    @Override
    void search(DraughtsBoard board, CaptureBuffer buffer) {
        long us = board.us(0);
        long kings = board.kings(0);
        long capturable = TABLES.capturableByMen(buffer.them, kings);
        long jumpers = MAN_JUMPS.jumpers(us & ~kings, capturable, ALL ^ us ^ buffer.them);
        for (long men = jumpers; men != 0; men &= men - 1) {
            jumpAsMan(buffer, selectLowest(buffer, men, false, us), capturable, 0, 0);
        }
        for (long rest = us & kings; rest != 0; rest &= rest - 1) {
            searchAsKing(buffer, selectLowest(buffer, rest, true, us), Direction.NONE, 0, 0);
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
        long landings = MAN_JUMPS.landings(1L << square, capturable & ~victims, empty);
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
                    searchAsKing(buffer, to, MAN_CAPTURES.direction(square, victim), taken, newOrder);
                }
            }
        }
    }

    /** Follows every jump of a king that has come to a square in a direction, or {@link Direction#NONE}. */
    private static void searchAsKing(CaptureBuffer buffer, int square, int direction, long victims, long order) {
        if (LAYERED != null) {
            LAYERED.search(buffer, square, direction, victims);
        } else {
            long behind = direction == Direction.NONE ? 0 : KING_CAPTURES.line(square, Direction.opposite(direction));
            jumpAsKing(buffer, 1L << square, behind, victims, order);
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
            buffer.addAll(ends, asKing, victims, order);
        }
    }

    private static boolean canKingCapture(long kings, long them, long occupied) {
        return KING_CAPTURES.canCapture(kings, them, occupied);
    }
}
