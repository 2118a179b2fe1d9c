package org.crownhead.conformance;

import static org.crownhead.conformance.Violation.require;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.crownhead.game.Position;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;

/** The obligations of {@link Board#key}. */
final class KeyChecks {
    private static final int MOVES_TRIED = 3;

    /** Two well-mixed keys differ in fewer bits than this about once in a million million times. */
    private static final int FEWEST_BITS = 7;

    private KeyChecks() {}

    static <B extends Board> void keys(Walk<B> walk) {
        Map<Long, Snapshot> seen = new HashMap<>();
        walk.forEachPosition(() -> {
            long key = walk.board().key();
            clashWithEarlier(walk, seen).ifPresent(what -> {
                throw new Violation("this position has the key of another, though they differ in " + what);
            });
            if (!walk.variant().notation().omitsState(walk.board())) {
                readBack(walk)
                        .ifPresent(read -> require(
                                read.board().key() == key,
                                "the position has another key when read from its text: a key must not depend on the way"
                                        + " there, and the text must hold all that the key does"));
            }
            walk.forSomeMoves(MOVES_TRIED, move -> {
                walk.after(move, () -> clashWithEarlier(walk, seen)).ifPresent(what -> {
                    throw new Violation(
                            "after " + walk.name(move) + " the key is that of a position that differs in " + what);
                });
                int changed = Long.bitCount(key ^ walk.after(move, walk.board()::key));
                require(
                        changed == 0 || changed >= FEWEST_BITS,
                        () -> walk.name(move) + " changes only " + changed + " of the key's bits: use Keys.mix");
            });
        });
    }

    /** Notes the position, and names how it differs from an earlier one with its key. */
    private static Optional<String> clashWithEarlier(Walk<?> walk, Map<Long, Snapshot> seen) {
        Snapshot now = walk.snapshot();
        Snapshot first = seen.computeIfAbsent(walk.board().key(), key -> now);
        return first.visibleDifference(now).or(() -> first.differenceInMoves(now));
    }

    /** Text that is refused or misread is for another check to report. */
    private static Optional<Position<?>> readBack(Walk<?> walk) {
        try {
            Position<?> read = Position.read(walk.variant(), walk.position().text(), warning -> {});
            boolean same =
                    walk.snapshot().visibleDifference(walk.snapshotOf(read)).isEmpty();
            return same ? Optional.of(read) : Optional.empty();
        } catch (BadPositionException e) {
            return Optional.empty();
        }
    }
}
