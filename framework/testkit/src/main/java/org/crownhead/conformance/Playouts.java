package org.crownhead.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.crownhead.game.Position;

/** Makes up the lines that the checks follow. */
final class Playouts {
    private final Progress progress;
    private final SplittableRandom random;

    Playouts(Progress progress, long seed) {
        this.progress = progress;
        this.random = new SplittableRandom(seed);
    }

    /** Returns the line without those of its moves that are not legal when their turn comes. */
    Line legalPart(Line line) {
        List<Long> played = new ArrayList<>();
        Position<?> position = begin(line.with(played));
        long[] legal = Walk.movesOf(position, progress);
        for (long move : line.moves()) {
            if (Walk.contains(legal, move) && !RulesChecks.isOver(position, legal)) {
                legal = play(position, played, move);
            }
        }
        return line.with(List.copyOf(played));
    }

    /** Returns the line and then random moves, until the game is over or has so many plies. */
    Line extend(Line line, int plies) {
        List<Long> played = new ArrayList<>();
        Position<?> position = begin(line.with(played));
        long[] legal = Walk.movesOf(position, progress);
        for (long move : line.moves()) {
            legal = play(position, played, move);
        }
        while (!RulesChecks.isOver(position, legal) && played.size() < plies) {
            legal = play(position, played, legal[random.nextInt(legal.length)]);
        }
        return line.with(List.copyOf(played));
    }

    long nextSeed() {
        return random.nextLong();
    }

    /** The line grows as it is played, and the place of a failure is always its end. */
    private Position<?> begin(Line growing) {
        progress.moveTo(growing, Integer.MAX_VALUE);
        return growing.start().get();
    }

    private long[] play(Position<?> position, List<Long> played, long move) {
        played.add(move);
        position.board().make(move);
        return Walk.movesOf(position, progress);
    }
}
