package org.crownhead.chess.general.tables;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.crownhead.chess.rules.Movement;
import org.crownhead.chess.rules.Movement.Path;
import org.jspecify.annotations.Nullable;

/** Where one piece goes from one square, with no regard to check. */
public final class SquareMoves {
    private final SquareSet quietLeaps = new SquareSet();
    private final SquareSet capturingLeaps = new SquareSet();
    private final BlockableMoves[] blockable;
    private final @Nullable RideBundle rides;
    /** The first square of each ride. A piece that has none of them empty needs no look at its rays. */
    private final SquareSet rideStarts = new SquareSet();

    private final BlockableMoves[] hopsAndLameLeaps;
    private final boolean reachesHighWord;
    private final SquareSet quiet = new SquareSet();
    private final SquareSet captures = new SquareSet();
    private final SquareSet initialOnly = new SquareSet();

    /**
     * Compiles the movements that apply on a square.
     *
     * @param movements in the board's directions, not the owner's
     * @param region the squares to which the piece is confined
     */
    SquareMoves(BoardGeometry geometry, int from, List<Movement> movements, SquareSet region) {
        Map<Path, BlockableMoves> byPath = new EnumMap<>(Path.class);
        for (Movement movement : movements) {
            int files = movement.files();
            int ranks = movement.ranks();
            SquareSet targets = geometry.ray(from, files, ranks, movement.range());
            note(movement, targets.retainAll(region));
            if (movement.path() == Path.DIRECT) {
                // Nothing blocks a rider's first step.
                SquareSet leap = geometry.ray(from, files, ranks, 1).retainAll(region);
                if (movement.moves()) {
                    quietLeaps.addAll(leap);
                }
                if (movement.captures()) {
                    capturingLeaps.addAll(leap);
                }
                if (!targets.removeAll(leap).isEmpty()) {
                    rideStarts.addAll(geometry.ray(from, files, ranks, 1));
                }
            }
            if (!targets.isEmpty()) {
                byPath.computeIfAbsent(movement.path(), path -> new BlockableMoves(geometry, from, path))
                        .include(movement, targets, geometry.rays(files, ranks));
            }
        }
        initialOnly.removeAll(quiet);
        reachesHighWord = (quiet.high() | captures.high() | initialOnly.high()) != 0;
        blockable = byPath.values().toArray(BlockableMoves[]::new);
        BlockableMoves riding = byPath.remove(Path.DIRECT);
        rides = riding == null ? null : riding.bundle();
        hopsAndLameLeaps = byPath.values().toArray(BlockableMoves[]::new);
    }

    /** Overwrites a set with the empty squares and the enemies that the piece reaches, and returns it. */
    public SquareSet targets(SquareSet targets, SquareSet occupied, SquareSet enemies) {
        targets.set(
                lowTargets(occupied.low(), occupied.high(), enemies.low()),
                highTargets(occupied.low(), occupied.high(), enemies.high()));
        for (BlockableMoves moves : hopsAndLameLeaps) {
            moves.addTargets(targets, occupied, enemies);
        }
        return targets;
    }

    /** Returns whether {@link #lowTargets} and {@link #highTargets} give all of its targets. */
    public boolean onlyLeapsAndRides() {
        return hopsAndLameLeaps.length == 0;
    }

    /** Returns the low word of its leaps and rides, given both words of the occupied squares. */
    public long lowTargets(long low, long high, long enemiesLow) {
        long targets = (quietLeaps.low() & ~low) | (capturingLeaps.low() & enemiesLow);
        for (RideBundle bundle = openRides(low, high); bundle != null; bundle = bundle.next) {
            targets |= bundle.lowTargets(low, high, enemiesLow);
        }
        return targets;
    }

    public long highTargets(long low, long high, long enemiesHigh) {
        if (!reachesHighWord) {
            return 0;
        }
        long targets = (quietLeaps.high() & ~high) | (capturingLeaps.high() & enemiesHigh);
        for (RideBundle bundle = openRides(low, high); bundle != null; bundle = bundle.next) {
            targets |= bundle.highTargets(low, high, enemiesHigh);
        }
        return targets;
    }

    public boolean attacks(int square, SquareSet occupied) {
        if (capturingLeaps.contains(square)) {
            return true;
        }
        for (BlockableMoves moves : blockable) {
            if (moves.attacks(square, occupied)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether it captures on each of its {@link #captures} exactly if no piece stands between. */
    boolean capturesAlongClearLines(BoardGeometry geometry, int from) {
        for (int to = captures.first(); to != SquareSet.END; to = captures.next(to)) {
            if (capturingLeaps.contains(to) && !geometry.between(from, to).isEmpty()) {
                return false;
            }
            for (BlockableMoves moves : hopsAndLameLeaps) {
                if (moves.aimsAt(to)) {
                    return false;
                }
            }
        }
        return true;
    }

    public SquareSet capturingLeaps() {
        return capturingLeaps;
    }

    public BlockableMoves[] blockable() {
        return blockable;
    }

    /** Returns every square to which the piece could ever move from here without capturing, first moves apart. */
    public SquareSet quiet() {
        return quiet;
    }

    /** Returns every square on which it could ever capture from here. */
    public SquareSet captures() {
        return captures;
    }

    /** Returns the squares that only a first move reaches, after which it may be captured en passant. */
    public SquareSet initialOnly() {
        return initialOnly;
    }

    private @Nullable RideBundle openRides(long low, long high) {
        return ((rideStarts.low() & ~low) | (rideStarts.high() & ~high)) == 0 ? null : rides;
    }

    private void note(Movement movement, SquareSet targets) {
        if (movement.moves()) {
            (movement.initial() ? initialOnly : quiet).addAll(targets);
        }
        if (movement.captures()) {
            captures.addAll(targets);
        }
    }
}
