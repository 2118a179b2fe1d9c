package org.crownhead.draughts.movegen;

import java.lang.invoke.MethodHandles;
import org.crownhead.draughts.board.CaptureBuffer;
import org.crownhead.draughts.board.CaptureLayer;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.movegen.NarrowCaptures.Jumps;
import org.crownhead.draughts.rules.Direction;
import org.crownhead.jit.ClassCopies;

/** The code of a {@link LayeredKingSearch}. Only its copies are instantiated. */
final class LayeredKingSearchTemplate extends LayeredKingSearch {
    /** The states whose slots take one bit each of a {@code long}. */
    private static final int BATCH = Long.SIZE / Direction.COUNT;

    private static final Jumps JUMPS = ClassCopies.dataOf(MethodHandles.lookup(), Jumps.class);
    private static final MoveTables TABLES = JUMPS.tables();
    private static final Geometry GEOMETRY = TABLES.geometry();
    private static final long ALL = GEOMETRY.all().word0();
    private static final int DIRECTIONS = TABLES.kingCaptures();
    private static final Rays RAYS = JUMPS.kings();
    private static final LineFill FILES = LineFill.of(GEOMETRY, Direction.NORTH, DIRECTIONS);
    private static final LineFill RANKS = LineFill.of(GEOMETRY, Direction.EAST, DIRECTIONS);
    private static final LineFill DIAGONALS = LineFill.of(GEOMETRY, Direction.NORTH_EAST, DIRECTIONS);
    private static final LineFill ANTIDIAGONALS = LineFill.of(GEOMETRY, Direction.NORTH_WEST, DIRECTIONS);
    private static final boolean TURNS_BACK = TABLES.rules().kings().turnBack();

    @Override
    void search(CaptureBuffer buffer, int square, int direction, long victims) {
        CaptureLayer layer = buffer.evenLayer;
        CaptureLayer next = buffer.oddLayer;
        layer.clear(1);
        layer.reserve(1);
        if (direction == Direction.NONE) {
            // A king that has come both ways along a line may leave in any direction.
            layer.addLandings(victims, FILES.up(), 1L << square);
            layer.addLandings(victims, FILES.down(), 1L << square);
        } else {
            layer.addLandings(victims, direction, 1L << square);
        }
        while (expand(buffer, layer, next)) {
            CaptureLayer done = layer;
            layer = next;
            next = done;
        }
        long taken = layer.victims(0);
        if (taken != 0 && buffer.acceptScore(TABLES.priority().score(buffer.byKing, taken, 0, 0))) {
            for (int state = 0; state < layer.size(); state++) {
                buffer.addAll(layer.ends(state), true, layer.victims(state), 0);
            }
        }
    }

    /** Fills the next layer by making every jump of a layer, and returns whether there is any. */
    private static boolean expand(CaptureBuffer buffer, CaptureLayer layer, CaptureLayer next) {
        buffer.countVisits(layer.size());
        next.clear(layer.size());
        for (int first = 0; first < layer.size(); first += BATCH) {
            int states = Math.min(BATCH, layer.size() - first);
            long emptySlots = -1;
            for (int state = first + states - 1; state >= first; state--) {
                emptySlots = emptySlots << Direction.COUNT | findTargets(layer, state, buffer.them, buffer.occupied);
            }
            next.reserve(states * Long.bitCount(buffer.them));
            jump(layer, first, ~emptySlots, buffer.occupied, next);
        }
        return next.size() > 0;
    }

    /** Replaces a state's landings by the pieces that can be jumped from them. Returns the directions that have none. */
    private static int findTargets(CaptureLayer layer, int state, long enemies, long occupied) {
        long[] slots = layer.slots();
        int base = CaptureLayer.slot(state, 0);
        long them = enemies & ~layer.victims(state);
        long empty = ALL & (~occupied | layer.victims(state));
        long onFiles = landings(slots, base, FILES);
        long onRanks = landings(slots, base, RANKS);
        long onDiagonals = landings(slots, base, DIAGONALS);
        long onAntidiagonals = landings(slots, base, ANTIDIAGONALS);
        long straight = onFiles | onRanks;
        long oblique = onDiagonals | onAntidiagonals;
        layer.setEnds(state, straight | oblique);
        return findTargets(slots, base, FILES, onRanks | oblique, them, empty)
                | findTargets(slots, base, RANKS, onFiles | oblique, them, empty)
                | findTargets(slots, base, DIAGONALS, onAntidiagonals | straight, them, empty)
                | findTargets(slots, base, ANTIDIAGONALS, onDiagonals | straight, them, empty);
    }

    /** Does so along some lines, given the landings that came {@code across} them. */
    private static int findTargets(long[] slots, int base, LineFill lines, long across, long them, long empty) {
        if (!lines.isUsed()) {
            slots[base + lines.up()] = 0;
            slots[base + lines.down()] = 0;
            return 1 << lines.up() | 1 << lines.down();
        }
        long cameUp = slots[base + lines.up()];
        long cameDown = slots[base + lines.down()];
        long exposed = lines.exposed(them, empty);
        long up = exposed & lines.beyondUp(across | cameUp | (TURNS_BACK ? cameDown : 0), empty);
        long down = exposed & lines.beyondDown(across | cameDown | (TURNS_BACK ? cameUp : 0), empty);
        slots[base + lines.up()] = up;
        slots[base + lines.down()] = down;
        return CaptureLayer.isEmpty(up) << lines.up() | CaptureLayer.isEmpty(down) << lines.down();
    }

    private static long landings(long[] slots, int base, LineFill lines) {
        return slots[base + lines.up()] | slots[base + lines.down()];
    }

    /** Jumps the targets of a batch of states, and so empties their slots. Each slot that has any is a bit of a set. */
    private static void jump(
            CaptureLayer layer, int firstState, long slotsWithTargets, long occupied, CaptureLayer next) {
        long[] slots = layer.slots();
        for (long rest = slotsWithTargets; rest != 0; ) {
            int slot = CaptureLayer.slot(firstState, Long.numberOfTrailingZeros(rest));
            int direction = CaptureLayer.directionOf(slot);
            long targets = slots[slot];
            slots[slot] = targets & (targets - 1);
            // The slot stays in the set until its last target is taken. An inner loop would be mispredicted.
            rest &= rest - CaptureLayer.isEmpty(targets & (targets - 1));
            long taken = layer.victims(CaptureLayer.stateOf(slot)) | Long.lowestOneBit(targets);
            next.addLandings(
                    taken, direction, RAYS.landings(Long.numberOfTrailingZeros(targets), direction, occupied & ~taken));
        }
    }
}
