package org.crownhead.draughts;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;

/** Finds the legal moves that a text fits. */
final class MoveReader {
    private final Routes routes;
    private final long enemies;
    private final WrittenMove text;
    private final long[] candidates;

    MoveReader(Routes routes, long enemies, long[] legal, WrittenMove text) {
        this.routes = routes;
        this.enemies = enemies;
        this.text = text;
        candidates = Arrays.stream(legal)
                .filter(move -> (text.origins() >>> Moves.from(move) & 1) != 0)
                .toArray();
    }

    /** Returns the moves that fit the most exact reading that any fits. */
    long[] fits() {
        for (LongPredicate reading : List.<LongPredicate>of(this::isWholeRoute, this::isHubForm, this::isPartOfRoute)) {
            long[] fits = Arrays.stream(candidates).filter(reading).toArray();
            if (fits.length > 0) {
                return fits;
            }
        }
        return new long[0];
    }

    /** A file alone is no square of a route, so it settles nothing between pieces on that file. */
    private boolean isWholeRoute(long move) {
        return Moves.to(move) == text.end()
                && Moves.has(move, Moves.CAPTURE)
                && Arrays.stream(candidates)
                        .noneMatch(other -> Moves.from(other) != Moves.from(move) && isPartOfRoute(other))
                && routes.follow(text.routeFrom(Moves.from(move)))
                        .filter(stage -> routes.isFinished(stage) && routes.move(stage) == move)
                        .isPresent();
    }

    /** The two ends and then the victims, in any order. No route reads like that: it would land on an enemy. */
    private boolean isHubForm(long move) {
        List<Integer> listed = text.rest().subList(1, text.rest().size());
        long victims = Moves.victims(move, enemies);
        return Moves.to(move) == text.rest().get(0)
                && listed.size() == Long.bitCount(victims)
                && listed.stream().mapToLong(square -> 1L << square).reduce(0, (a, b) -> a | b) == victims;
    }

    /** The two ends, with any of the squares between them. */
    private boolean isPartOfRoute(long move) {
        return Moves.to(move) == text.end()
                && (text.waypoints().isEmpty()
                        || (Moves.has(move, Moves.CAPTURE)
                                && routes.findVia(move, text.waypoints()).isPresent()));
    }
}
