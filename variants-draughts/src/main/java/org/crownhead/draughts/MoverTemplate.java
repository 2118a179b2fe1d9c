package org.crownhead.draughts;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.RuleSet.LastRow;
import org.crownhead.spi.MoveList;

/**
 * The move generator. It is never used as it stands: {@link Mover#of} copies it for each side of each game, so every
 * test of a static field below is decided when the copy is compiled. A copy can have no nested class and no lambda.
 */
final class MoverTemplate extends Mover {
    private static final Movement MOVEMENT = movementOf(MethodHandles.lookup());
    private static final Geometry GEOMETRY = MOVEMENT.geometry();
    private static final Compass MAN_STEPS = MOVEMENT.manSteps();
    private static final Compass MAN_JUMPS = MOVEMENT.manJumps();
    private static final Rays KING_STEPS = MOVEMENT.kingSteps();
    private static final Rays KING_CAPTURES = MOVEMENT.kingCaptures();
    private static final Priority PRIORITY = MOVEMENT.priority();
    private static final long LAST_ROW = MOVEMENT.lastRow();
    private static final LastRow ON_LAST_ROW = MOVEMENT.rules().capture().lastRow();
    private static final int KING_MOVES_IN_A_ROW = MOVEMENT.rules().kings().movesInARow();

    @Override
    Movement movement() {
        return MOVEMENT;
    }

    @Override
    void generate(DraughtsBoard board, MoveList moves) {
        if (mustCapture(board)) {
            captures(board).addTo(moves);
            return;
        }
        long occupied = board.us() | board.them();
        addManSteps(board.us() & ~board.kings(), ~occupied, moves);
        for (long kings = freeKings(board); kings != 0; kings &= kings - 1) {
            int from = Long.numberOfTrailingZeros(kings);
            for (long to = KING_STEPS.sight(from, occupied) & ~occupied; to != 0; to &= to - 1) {
                moves.add(Moves.of(from, Long.numberOfTrailingZeros(to), Moves.KING));
            }
        }
    }

    @Override
    int count(DraughtsBoard board) {
        long us = board.us();
        long them = board.them();
        long kings = board.kings();
        if ((us & kings) != 0) {
            return countWithKings(board);
        }
        long empty = ~(us | them);
        long prey = MOVEMENT.preyOfMen(them, kings);
        long landings = MAN_JUMPS.landings(us, prey, empty);
        if (landings == 0) {
            return MAN_STEPS.countSteps(us, empty);
        }
        // Where no jump can go on and none outranks another, each is one move.
        long complications = MAN_JUMPS.jumpers(landings, prey, empty)
                | (ON_LAST_ROW == LastRow.CONTINUE_AS_KING ? landings & LAST_ROW : 0)
                | (PRIORITY.weighsVictims() ? prey & kings : 0);
        return complications == 0
                ? MAN_JUMPS.countJumps(us, prey, empty)
                : captures(board).size();
    }

    @Override
    boolean mustCapture(DraughtsBoard board) {
        long us = board.us();
        long them = board.them();
        long kings = board.kings();
        return MAN_JUMPS.jumpers(us & ~kings, MOVEMENT.preyOfMen(them, kings), ~(us | them)) != 0
                || ((us & kings) != 0 && canKingCapture(us & kings, them, us | them));
    }

    @Override
    void generateCrownings(DraughtsBoard board, MoveList moves) {
        addManSteps(board.us() & ~board.kings(), LAST_ROW & ~(board.us() | board.them()), moves);
    }

    private int countWithKings(DraughtsBoard board) {
        if (mustCapture(board)) {
            return captures(board).size();
        }
        long occupied = board.us() | board.them();
        int count = MAN_STEPS.countSteps(board.us() & ~board.kings(), ~occupied);
        for (long kings = freeKings(board); kings != 0; kings &= kings - 1) {
            count += Long.bitCount(KING_STEPS.sight(Long.numberOfTrailingZeros(kings), occupied) & ~occupied);
        }
        return count;
    }

    private static long freeKings(DraughtsBoard board) {
        long kings = board.us() & board.kings();
        return KING_MOVES_IN_A_ROW == 0 || kings == 0
                ? kings
                : kings & ~KingStreaks.spentKing(board, KING_MOVES_IN_A_ROW);
    }

    private static void addManSteps(long men, long targets, MoveList moves) {
        addManSteps(MAN_STEPS.n(), men, targets, moves);
        addManSteps(MAN_STEPS.s(), men, targets, moves);
        addManSteps(MAN_STEPS.ne(), men, targets, moves);
        addManSteps(MAN_STEPS.nw(), men, targets, moves);
        addManSteps(MAN_STEPS.se(), men, targets, moves);
        addManSteps(MAN_STEPS.sw(), men, targets, moves);
        addManSteps(MAN_STEPS.e(), men, targets, moves);
        addManSteps(MAN_STEPS.w(), men, targets, moves);
    }

    private static void addManSteps(Shift shift, long men, long targets, MoveList moves) {
        for (long steps = shift.steps(men, targets); steps != 0; steps &= steps - 1) {
            int to = Long.numberOfTrailingZeros(steps);
            long crowning = (LAST_ROW >>> to & 1) * (Moves.CROWNING | Moves.KING);
            moves.add(Moves.of(to - shift.by(), to, shift.flags() | crowning));
        }
    }

    private static boolean canKingCapture(long kings, long them, long occupied) {
        for (long rest = kings; rest != 0; rest &= rest - 1) {
            int king = Long.numberOfTrailingZeros(rest);
            for (long seen = KING_CAPTURES.sight(king, occupied) & them; seen != 0; seen &= seen - 1) {
                int victim = Long.numberOfTrailingZeros(seen);
                if (KING_CAPTURES.landings(victim, GEOMETRY.direction(king, victim), occupied) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Finds the legal captures, unless they are the last that this board was asked for. */
    private static Captures captures(DraughtsBoard board) {
        Captures found = board.captures();
        if (found.beginFor(board)) {
            long prey = MOVEMENT.preyOfMen(found.them, found.kings);
            long men = MAN_JUMPS.jumpers(found.us & ~found.kings, prey, ~(found.us | found.them));
            for (; men != 0; men &= men - 1) {
                jumpAsMan(found, found.lift(men), prey, 0, 0);
            }
            for (long kings = found.us & found.kings; kings != 0; kings &= kings - 1) {
                jumpAsKing(found, found.lift(kings), Direction.NONE, 0, 0);
            }
        }
        return found;
    }

    /** Follows every jump of a man that stands on a square, having taken some victims. */
    private static void jumpAsMan(Captures found, int square, long prey, long victims, long order) {
        long empty = ~MOVEMENT.obstacles(found.occupied, victims);
        long landings = MAN_JUMPS.landings(1L << square, prey & ~victims, empty);
        if (landings == 0) {
            offer(found, square, (LAST_ROW >>> square & 1) != 0, victims, order);
        } else if (found.isFirstVisit(square, Direction.NONE, victims, order)) {
            for (; landings != 0; landings &= landings - 1) {
                int to = Long.numberOfTrailingZeros(landings);
                int victim = (square + to) >> 1;
                long taken = victims | 1L << victim;
                long newOrder = PRIORITY.orderAfter(order, victims, victim, found.kings);
                if (ON_LAST_ROW == LastRow.CONTINUE_AS_MAN || (LAST_ROW >>> to & 1) == 0) {
                    jumpAsMan(found, to, prey, taken, newOrder);
                } else if (ON_LAST_ROW == LastRow.STOP
                        || !jumpAsKing(found, to, GEOMETRY.direction(to, square), taken, newOrder)) {
                    offer(found, to, true, taken, newOrder);
                }
            }
        }
    }

    /** Follows every jump of a king but the one straight {@code back}, and returns whether there is any. */
    private static boolean jumpAsKing(Captures found, int square, int back, long victims, long order) {
        long occupied = MOVEMENT.obstacles(found.occupied, victims);
        boolean jumps = false;
        for (long seen = KING_CAPTURES.sight(square, occupied) & found.them & ~victims; seen != 0; seen &= seen - 1) {
            int victim = Long.numberOfTrailingZeros(seen);
            int direction = GEOMETRY.direction(square, victim);
            long landings = KING_CAPTURES.landings(victim, direction, occupied);
            if (landings != 0 && direction != back) {
                jumps = true;
                long taken = victims | 1L << victim;
                long newOrder = PRIORITY.orderAfter(order, victims, victim, found.kings);
                if (found.isFirstVisit(victim, direction, taken, newOrder)) {
                    landAsKing(found, landings, Direction.opposite(direction), taken, newOrder);
                }
            }
        }
        return jumps;
    }

    /** A king may stop beyond its victim only if it can go on from none of the squares there. */
    private static void landAsKing(Captures found, long landings, int back, long victims, long order) {
        boolean goesOn = false;
        for (long rest = landings; rest != 0; rest &= rest - 1) {
            goesOn |= jumpAsKing(found, Long.numberOfTrailingZeros(rest), back, victims, order);
        }
        for (long rest = goesOn ? 0 : landings; rest != 0; rest &= rest - 1) {
            offer(found, Long.numberOfTrailingZeros(rest), true, victims, order);
        }
    }

    private static void offer(Captures found, int to, boolean asKing, long victims, long order) {
        found.offer(to, asKing, victims, order, PRIORITY.score(found.from, victims, found.kings, order));
    }
}
