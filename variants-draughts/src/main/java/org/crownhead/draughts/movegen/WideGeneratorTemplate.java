package org.crownhead.draughts.movegen;

import static org.crownhead.draughts.board.Geometry.NO_SQUARE;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.CaptureBuffer;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.DraughtsMove;
import org.crownhead.draughts.board.KingStreaks;
import org.crownhead.draughts.board.SquareBits;
import org.crownhead.draughts.rules.Direction;
import org.crownhead.draughts.rules.DraughtsRuleSet.LastRow;
import org.crownhead.draughts.rules.DraughtsRuleSet.Removal;
import org.crownhead.jit.ClassCopies;
import org.crownhead.spi.MoveList;

/**
 * The code of the move generator for a board of several words, which {@link SideGenerator#of} copies. It finds the men
 * that can step or jump a word at a time, and follows kings and captures square by square. On two words, which hold any
 * board of dark squares, the commonest captures need no search.
 */
final class WideGeneratorTemplate extends SideGenerator {
    /** Bounds {@link #hasOneRoute}, which keeps no victims and so could go round in a circle. */
    private static final int SHORT_ROUTE = 4;

    private static final MoveTables TABLES = ClassCopies.dataOf(MethodHandles.lookup(), MoveTables.class);
    private static final int WORDS = TABLES.geometry().words();
    private static final WideShifts MAN_STEPS = WideShifts.of(TABLES, TABLES.manSteps());
    private static final WideShifts MAN_JUMPS = WideShifts.of(TABLES, TABLES.manCaptures());
    private static final CapturePriority PRIORITY = TABLES.priority();
    private static final SquareBits LAST_ROW = TABLES.lastRow();
    private static final LastRow ON_LAST_ROW = TABLES.rules().capture().lastRow();
    private static final boolean REMOVED_AT_ONCE = TABLES.rules().capture().removal() == Removal.AT_ONCE;
    private static final boolean IN_LINE = TABLES.rules().men().inLine();
    private static final int KING_MOVES_IN_A_ROW = TABLES.rules().kings().movesInARow();

    @Override
    MoveTables tables() {
        return TABLES;
    }

    @Override
    void generate(DraughtsBoard board, MoveList moves) {
        if (!canCapture(board)) {
            addSteps(board, moves);
        } else if (WORDS != 2 || kingsMatter(board) || !addSingleJumps(board, moves)) {
            captures(board).addTo(board, moves);
        }
    }

    @Override
    int count(DraughtsBoard board, MoveList scratch) {
        if (WORDS == 2 && !IN_LINE && !kingsMatter(board)) {
            return countMen(board, board.us(0), board.us(1), board.them(0), board.them(1));
        }
        if (canCapture(board)) {
            return captures(board).size();
        }
        scratch.clear();
        addSteps(board, scratch);
        return scratch.size();
    }

    @Override
    boolean hasMoves(DraughtsBoard board, MoveList scratch) {
        for (int word = 0; word < WORDS; word++) {
            long men = men(board, word);
            if (MAN_STEPS.countSteps(word, men, empty(board, word - 1), empty(board, word), empty(board, word + 1))
                    > 0) {
                return true;
            }
        }
        return count(board, scratch) > 0;
    }

    @Override
    boolean canCapture(DraughtsBoard board) {
        long jumpers = jumpers(board, 0) | jumpers(board, 1) | (WORDS == 2 ? 0 : jumpers(board, 2) | jumpers(board, 3));
        return jumpers != 0 || (hasKings(board) && captures(board).size() > 0);
    }

    @Override
    void addSteps(DraughtsBoard board, MoveList moves) {
        for (int word = 0; word < WORDS; word++) {
            addManSteps(board, word, false, moves);
            long kings = board.us(word) & board.kings(word);
            if (KING_MOVES_IN_A_ROW > 0 && kings != 0) {
                kings &= ~KingStreaks.kingAtLimit(board, KING_MOVES_IN_A_ROW, word);
            }
            for (; kings != 0; kings &= kings - 1) {
                addKingSteps(board, lowest(kings, word), moves);
            }
        }
    }

    @Override
    void addCrownings(DraughtsBoard board, MoveList moves) {
        for (int word = 0; word < WORDS; word++) {
            addManSteps(board, word, true, moves);
        }
    }

    private static boolean hasKings(DraughtsBoard board) {
        return (kings(board, 0) | kings(board, 1) | (WORDS == 2 ? 0 : kings(board, 2) | kings(board, 3))) != 0;
    }

    /** Returns whether a board of two words has a king of ours, or one of theirs that a man cannot treat as a man. */
    private static boolean kingsMatter(DraughtsBoard board) {
        return (board.kings(0) | board.kings(1)) != 0
                && (PRIORITY.weighsVictims() || !TABLES.rules().men().captureKings() || hasKings(board));
    }

    /** Counts on a board of two words, and searches only if captures of several pieces offer a choice. */
    private int countMen(DraughtsBoard board, long us0, long us1, long them0, long them1) {
        long empty0 = ~(us0 | them0);
        long empty1 = ~(us1 | them1);
        long canJump0 = jumpers0(them0, them1, empty0, empty1);
        long canJump1 = jumpers1(them0, them1, empty0, empty1);
        if (((us0 & canJump0) | (us1 & canJump1)) == 0) {
            return MAN_STEPS.countSteps(0, us0, 0, empty0, empty1) + MAN_STEPS.countSteps(1, us1, empty0, empty1, 0);
        }
        long goesOn0 = goesOn(0, empty0, canJump0);
        long goesOn1 = goesOn(1, empty1, canJump1);
        long longer0 = us0 & jumpers0(them0, them1, goesOn0, goesOn1);
        long longer1 = us1 & jumpers1(them0, them1, goesOn0, goesOn1);
        if ((longer0 | longer1) == 0) {
            return MAN_JUMPS.countJumps(0, us0, 0, them0, them1, 0, empty0, empty1)
                    + MAN_JUMPS.countJumps(1, us1, them0, them1, 0, empty0, empty1, 0);
        }
        boolean isForced = PRIORITY.perPiece() != 0
                && Long.bitCount(longer0) + Long.bitCount(longer1) == 1
                && hasOneRoute(board, longer0 != 0 ? lowest(longer0, 0) : lowest(longer1, 1));
        return isForced ? 1 : captures(board).size();
    }

    /** Adds the men's jumps and returns true, unless one of them may go on. */
    private static boolean addSingleJumps(DraughtsBoard board, MoveList moves) {
        long them0 = board.them(0);
        long them1 = board.them(1);
        long canJump0 = jumpers0(them0, them1, empty(board, 0), empty(board, 1));
        long canJump1 = jumpers1(them0, them1, empty(board, 0), empty(board, 1));
        long goesOn0 = goesOn(0, empty(board, 0), canJump0);
        long goesOn1 = goesOn(1, empty(board, 1), canJump1);
        long longer0 = board.us(0) & jumpers0(them0, them1, goesOn0, goesOn1);
        long longer1 = board.us(1) & jumpers1(them0, them1, goesOn0, goesOn1);
        if ((longer0 | longer1) != 0) {
            return false;
        }
        addJumps(board, 0, board.us(0) & canJump0, moves);
        addJumps(board, 1, board.us(1) & canJump1, moves);
        return true;
    }

    private static void addJumps(DraughtsBoard board, int word, long men, MoveList moves) {
        for (long jumpers = men; jumpers != 0; jumpers &= jumpers - 1) {
            int from = lowest(jumpers, word);
            for (int rest = jumpDirections(board, from, 0); rest != 0; rest &= rest - 1) {
                int victim = TABLES.next(from, Integer.numberOfTrailingZeros(rest));
                int to = 2 * victim - from;
                long capture = DraughtsMove.capture(from, to, false, LAST_ROW.contains(to));
                moves.add(board.withVictims(capture, board.enemyOn(victim)));
            }
        }
    }

    /** Returns the squares of the first of two words that have a jump onto some landings. */
    private static long jumpers0(long them0, long them1, long landings0, long landings1) {
        return MAN_JUMPS.jumpers(0, 0, them0, them1, 0, landings0, landings1);
    }

    private static long jumpers1(long them0, long them1, long landings0, long landings1) {
        return MAN_JUMPS.jumpers(1, them0, them1, 0, landings0, landings1, 0);
    }

    /** Returns the squares of a word from which a man that has jumped there may go on. */
    private static long goesOn(int word, long empty, long canJump) {
        return empty & (canJump | (ON_LAST_ROW == LastRow.CONTINUE_AS_KING ? LAST_ROW.word(word) : 0));
    }

    /** Returns true only if a man's capture meets no choice, and no last row that would change it. */
    private static boolean hasOneRoute(DraughtsBoard board, int from) {
        int square = from;
        int directions = jumpDirections(board, from, 0);
        for (int jumps = 0; jumps < SHORT_ROUTE && Integer.bitCount(directions) == 1; jumps++) {
            int direction = Integer.numberOfTrailingZeros(directions);
            square = TABLES.next(TABLES.next(square, direction), direction);
            if (ON_LAST_ROW != LastRow.CONTINUE_AS_MAN && LAST_ROW.contains(square)) {
                return false;
            }
            directions = likelyJumps(board, from, square) & ~(1 << Direction.opposite(direction));
        }
        return directions == 0;
    }

    private static long jumpers(DraughtsBoard board, int word) {
        return men(board, word)
                & MAN_JUMPS.jumpers(
                        word,
                        capturable(board, word - 1),
                        capturable(board, word),
                        capturable(board, word + 1),
                        empty(board, word - 1),
                        empty(board, word),
                        empty(board, word + 1));
    }

    private static void addManSteps(DraughtsBoard board, int word, boolean onlyCrownings, MoveList moves) {
        long men = men(board, word);
        for (int rest = men == 0 ? 0 : TABLES.manSteps(); rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            WideShift shift = MAN_STEPS.get(direction);
            int low = direction < Direction.POSITIVE ? word : word - 1;
            long crowning = shift.steppers(word, LAST_ROW.word(low), LAST_ROW.word(low + 1));
            long steppers = men & shift.steppers(word, empty(board, low), empty(board, low + 1));
            long step = DraughtsMove.BY_MAN | (Direction.isSideways(direction) ? 0 : DraughtsMove.ADVANCE);
            for (steppers &= onlyCrownings ? crowning : -1; steppers != 0; steppers &= steppers - 1) {
                int from = lowest(steppers, word);
                long flags = (steppers & -steppers & crowning) == 0
                        ? step
                        : step | DraughtsMove.CROWNING | DraughtsMove.KING;
                moves.add(DraughtsMove.of(from, from + shift.delta(), flags));
                if (IN_LINE) {
                    addLineMoves(board, from, direction, flags, moves);
                }
            }
        }
    }

    /** Adds the moves of the line of men behind one that can step. */
    private static void addLineMoves(DraughtsBoard board, int front, int direction, long flags, MoveList moves) {
        int back = Direction.opposite(direction);
        int rear = TABLES.next(front, back);
        for (; rear != NO_SQUARE && board.isOurs(rear) && !board.isKing(rear); rear = TABLES.next(rear, back)) {
            moves.add(DraughtsMove.of(rear, TABLES.next(front, direction), flags));
        }
    }

    private static void addKingSteps(DraughtsBoard board, int from, MoveList moves) {
        for (int rest = TABLES.kingSteps(); rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int to = TABLES.next(from, direction);
            while (to != NO_SQUARE && !board.isOccupied(to)) {
                moves.add(DraughtsMove.of(from, to, DraughtsMove.KING));
                to = TABLES.rules().kings().flying() ? TABLES.next(to, direction) : NO_SQUARE;
            }
        }
    }

    @Override
    void searchCaptures(DraughtsBoard board, CaptureBuffer buffer) {
        for (int word = 0; word < WORDS; word++) {
            for (long rest = jumpers(board, word) | kings(board, word); rest != 0; rest &= rest - 1) {
                int from = lowest(rest, word);
                buffer.selectPiece(from, board.isKing(from));
                jumpFrom(board, from, Direction.NONE, buffer.byKing, 0, 0);
            }
        }
    }

    /** Follows every jump of a piece that has come to a square in a direction, and returns whether there is any. */
    private static boolean jumpFrom(DraughtsBoard board, int square, int came, boolean king, long victims, long order) {
        boolean jumped = false;
        int directions =
                TABLES.captureDirections(king, came) & (king ? -1 : likelyJumps(board, board.captures().from, square));
        for (int rest = directions; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int victim = TABLES.victim(board, board.captures().from, victims, square, direction, king);
            if (victim != NO_SQUARE) {
                jumped = true;
                long newOrder = PRIORITY.orderAfter(order, victims, board.isKing(victim));
                land(board, victim, direction, king, victims | board.enemyOn(victim), newOrder);
            }
        }
        return jumped;
    }

    /** Returns the directions in which a man that began on a square can jump on from another, and seldom others. */
    private static int likelyJumps(DraughtsBoard board, int from, int square) {
        return jumpDirections(board, square, REMOVED_AT_ONCE ? -1 : 1L << from);
    }

    /** Returns the directions in which a man has a jump, if some bits of every word count as empty. */
    private static int jumpDirections(DraughtsBoard board, int square, long vacated) {
        int word = SquareBits.wordOf(square);
        return MAN_JUMPS.jumpDirections(
                square,
                capturable(board, word - 1),
                capturable(board, word),
                capturable(board, word + 1),
                empty(board, word - 1) | vacated,
                empty(board, word) | vacated,
                empty(board, word + 1) | vacated);
    }

    /** Goes on from every square on which a jump may land. It may stop there only if it can continue from none. */
    private static void land(DraughtsBoard board, int victim, int direction, boolean king, long victims, long order) {
        CaptureBuffer buffer = board.captures();
        if (!buffer.isFirstVisit(victim, king ? direction : Direction.COUNT + direction, victims, order)) {
            return;
        }
        int nearest = TABLES.next(victim, direction);
        boolean arrives = !king && LAST_ROW.contains(nearest);
        boolean goesOnAsKing = king || (arrives && ON_LAST_ROW == LastRow.CONTINUE_AS_KING);
        boolean goesOn = false;
        int to = arrives && ON_LAST_ROW == LastRow.STOP ? NO_SQUARE : nearest;
        for (; to != NO_SQUARE; to = TABLES.fartherLanding(board, buffer.from, victims, to, direction, king)) {
            goesOn |= jumpFrom(board, to, direction, goesOnAsKing, victims, order);
        }
        if (!goesOn && buffer.acceptScore(PRIORITY.score(buffer.byKing, victims, buffer.enemyKings, order))) {
            boolean flies = king && !TABLES.rules().kings().landing().stopsBehind(board.isKing(victim));
            for (to = nearest;
                    to != NO_SQUARE;
                    to = TABLES.fartherLanding(board, buffer.from, victims, to, direction, flies)) {
                buffer.add(to, king || arrives, victims, order);
            }
        }
    }

    private static long men(DraughtsBoard board, int word) {
        return board.us(word) & ~board.kings(word);
    }

    private static long kings(DraughtsBoard board, int word) {
        return board.us(word) & board.kings(word);
    }

    // These two wrap around from the last word to the first, and the empty squares include bits that are none. The
    // masks of
    // a WideShift allow no move to either.

    private static long empty(DraughtsBoard board, int word) {
        return ~(board.us(word & (WORDS - 1)) | board.them(word & (WORDS - 1)));
    }

    private static long capturable(DraughtsBoard board, int word) {
        return TABLES.capturableByMen(board.them(word & (WORDS - 1)), board.kings(word & (WORDS - 1)));
    }

    private static int lowest(long squares, int word) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(squares);
    }
}
