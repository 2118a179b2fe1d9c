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
    private static final long ALL = MOVEMENT.geometry().all();
    private static final Compass MAN_STEPS = MOVEMENT.manSteps();
    private static final Compass MAN_JUMPS = MOVEMENT.manJumps();
    private static final Rays MAN_CAPTURES = MOVEMENT.manCaptures();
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
        long us = board.us();
        long them = board.them();
        long kings = board.kings();
        long men = us & ~kings;
        long empty = ALL ^ us ^ them;
        long prey = MOVEMENT.preyOfMen(them, kings);
        long landings = landings(men, prey, empty);
        if (men != us && canKingCapture(us & kings, them, us | them)) {
            captures(board).addTo(moves);
        } else if (landings == 0) {
            addManSteps(men, empty, moves);
            addKingSteps(freeKings(board, us & kings), us | them, moves);
        } else if (!needsSearch(landings, prey, kings) && landings(landings, prey, empty) == 0) {
            addSingleJumps(men, prey, empty, moves);
        } else {
            captures(board).addTo(moves);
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
        long empty = ALL ^ us ^ them;
        long prey = MOVEMENT.preyOfMen(them, kings);
        long landings = landings(us, prey, empty);
        if (landings == 0) {
            return MAN_STEPS.countSteps(us, empty);
        }
        if (!needsSearch(landings, prey, kings)) {
            int jumps = MAN_JUMPS.countJumps(us, prey, empty);
            long further = landings(landings, prey, empty);
            if (further == 0) {
                return jumps;
            }
            if (jumps == Long.bitCount(landings) && isOneDoubleJump(landings, further, prey, empty)) {
                return PRIORITY.perPiece() == 0 ? jumps : 1;
            }
        }
        return captures(board).size();
    }

    @Override
    boolean mustCapture(DraughtsBoard board) {
        long us = board.us();
        long them = board.them();
        long kings = board.kings();
        return landings(us & ~kings, MOVEMENT.preyOfMen(them, kings), ALL ^ us ^ them) != 0
                || canKingCapture(us & kings, them, us | them);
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
        int count = MAN_STEPS.countSteps(board.us() & ~board.kings(), ALL ^ occupied);
        for (long kings = freeKings(board, board.us() & board.kings()); kings != 0; kings &= kings - 1) {
            count += Long.bitCount(KING_STEPS.reach(Long.numberOfTrailingZeros(kings), occupied));
        }
        return count;
    }

    /** One call site for all callers, which is soon hot enough to be compiled with the compass as a constant. */
    private static long landings(long men, long prey, long empty) {
        return MAN_JUMPS.landings(men, prey, empty);
    }

    /** Returns whether men's jumps to some squares may go on as a king's, or be ranked by more than their length. */
    private static boolean needsSearch(long landings, long prey, long kings) {
        return (ON_LAST_ROW == LastRow.CONTINUE_AS_KING && (landings & LAST_ROW) != 0)
                || (PRIORITY.weighsVictims() && (prey & kings) != 0);
    }

    /** Returns true only if just one jump leads from the first landings to the second, and none could follow it. */
    private static boolean isOneDoubleJump(long first, long second, long prey, long empty) {
        long jumper = jumpers(first, prey, empty);
        int victim = (Long.numberOfTrailingZeros(jumper) + Long.numberOfTrailingZeros(second)) >> 1;
        // In eight directions a third jump can end on the square that the man has left.
        long free = MAN_JUMPS.orthogonal() && MAN_JUMPS.diagonal() ? ALL : empty;
        return Long.bitCount(jumper) + Long.bitCount(second) == 2
                && (ON_LAST_ROW == LastRow.CONTINUE_AS_MAN || ((jumper | second) & LAST_ROW) == 0)
                && landings(second, prey & ~(1L << victim), free) == 0;
    }

    private static long jumpers(long men, long prey, long empty) {
        return MAN_JUMPS.jumpers(men, prey, empty);
    }

    private static void addSingleJumps(long men, long prey, long empty, MoveList moves) {
        for (long jumpers = jumpers(men, prey, empty); jumpers != 0; jumpers &= jumpers - 1) {
            int from = Long.numberOfTrailingZeros(jumpers);
            for (long rest = landings(1L << from, prey, empty); rest != 0; rest &= rest - 1) {
                int to = Long.numberOfTrailingZeros(rest);
                long capture = Moves.capture(from, to, false, (LAST_ROW >>> to & 1) != 0);
                moves.add(Moves.withVictim(capture, (from + to) >> 1));
            }
        }
    }

    private static void addKingSteps(long kings, long occupied, MoveList moves) {
        for (long rest = kings; rest != 0; rest &= rest - 1) {
            int from = Long.numberOfTrailingZeros(rest);
            for (long to = KING_STEPS.reach(from, occupied); to != 0; to &= to - 1) {
                moves.add(Moves.of(from, Long.numberOfTrailingZeros(to), Moves.KING));
            }
        }
    }

    private static long freeKings(DraughtsBoard board, long kings) {
        return KING_MOVES_IN_A_ROW == 0 || kings == 0
                ? kings
                : kings & ~KingStreaks.spentKing(board, KING_MOVES_IN_A_ROW);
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
            long flags = (steps & -steps & LAST_ROW) == 0 ? shift.flags() : shift.flags() | Moves.CROWNING | Moves.KING;
            moves.add(Moves.of(to - shift.up() + shift.down(), to, flags));
        }
    }

    private static boolean canKingCapture(long kings, long them, long occupied) {
        long targets = 0;
        for (long rest = kings; rest != 0; rest &= rest - 1) {
            targets |= KING_CAPTURES.targets(Long.numberOfTrailingZeros(rest), occupied);
        }
        return (targets & them) != 0;
    }

    /** Finds the legal captures, unless they are the last that this board was asked for. */
    private static Captures captures(DraughtsBoard board) {
        Captures found = board.captures();
        if (found.beginFor(board)) {
            long prey = MOVEMENT.preyOfMen(found.them, found.kings);
            long men = jumpers(found.us & ~found.kings, prey, ALL ^ found.us ^ found.them);
            for (; men != 0; men &= men - 1) {
                jumpAsMan(found, found.lift(men), prey, 0, 0);
            }
            for (long kings = found.us & found.kings; kings != 0; kings &= kings - 1) {
                jumpAsKing(found, 1L << found.lift(kings), 0, 0, 0);
            }
        }
        return found;
    }

    /** Follows every jump of a man that stands on a square, having taken some victims. */
    private static void jumpAsMan(Captures found, int square, long prey, long victims, long order) {
        long empty = ALL & ~MOVEMENT.obstacles(found.occupied, victims);
        long landings = landings(1L << square, prey & ~victims, empty);
        if (landings == 0) {
            offer(found, 1L << square, (LAST_ROW >>> square & 1) != 0, victims, order);
        } else if (found.isFirstVisit(square, Direction.NONE, victims, order)) {
            for (; landings != 0; landings &= landings - 1) {
                int to = Long.numberOfTrailingZeros(landings);
                int victim = (square + to) >> 1;
                long taken = victims | 1L << victim;
                long newOrder = PRIORITY.orderAfter(order, victims, victim, found.kings);
                if (ON_LAST_ROW == LastRow.CONTINUE_AS_MAN || (LAST_ROW >>> to & 1) == 0) {
                    jumpAsMan(found, to, prey, taken, newOrder);
                } else if (ON_LAST_ROW == LastRow.STOP) {
                    offer(found, 1L << to, true, taken, newOrder);
                } else {
                    int back = Direction.opposite(MAN_CAPTURES.direction(square, victim));
                    jumpAsKing(found, 1L << to, KING_CAPTURES.line(to, back), taken, newOrder);
                }
            }
        }
    }

    /**
     * Follows every jump of a king from the squares on which it may land beyond its last victim. It may stop there only
     * if it can go on from none of them.
     *
     * @param behind the line that it has come along, on which it may not turn back
     */
    private static void jumpAsKing(Captures found, long squares, long behind, long victims, long order) {
        long occupied = MOVEMENT.obstacles(found.occupied, victims);
        long prey = found.them & ~victims & ~behind;
        long allTargets = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long targets = KING_CAPTURES.targets(square, occupied) & prey;
            allTargets |= targets;
            for (; targets != 0; targets &= targets - 1) {
                int victim = Long.numberOfTrailingZeros(targets);
                int direction = KING_CAPTURES.direction(square, victim);
                long taken = victims | 1L << victim;
                long newOrder = PRIORITY.orderAfter(order, victims, victim, found.kings);
                if (found.isFirstVisit(victim, direction, taken, newOrder)) {
                    long landings = KING_CAPTURES.landings(victim, direction, occupied);
                    long line = KING_CAPTURES.line(victim, Direction.opposite(direction));
                    jumpAsKing(found, landings, line, taken, newOrder);
                }
            }
        }
        if (allTargets == 0 && victims != 0) {
            offer(found, squares, true, victims, order);
        }
    }

    private static void offer(Captures found, long ends, boolean asKing, long victims, long order) {
        if (found.admits(PRIORITY.score(found.from, victims, found.kings, order))) {
            for (long rest = ends; rest != 0; rest &= rest - 1) {
                found.add(Long.numberOfTrailingZeros(rest), asKing, victims, order);
            }
        }
    }
}
