package org.crownhead.study.explore;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.filter.PositionFilter;
import org.crownhead.records.replay.Occurrence;
import org.jspecify.annotations.Nullable;

/**
 * Collects one position's statistics from a stream of games. They are of one variant: that of the first game that could
 * have the position. A game counts once, with the move that it first made there.
 */
public final class OpeningExplorer {
    private final PositionFilter position;
    private final Map<String, ResultCounts> moves = new HashMap<>();
    private ResultCounts total = ResultCounts.NONE;
    private @Nullable String variantId;
    private long skipped;

    public OpeningExplorer(PositionFilter position) {
        this.position = position;
    }

    /** Counts a game if it reaches the position, and returns where it does. */
    public Optional<Occurrence> add(ReadGame game) {
        Optional<String> id =
                game.variant().filter(position::fits).map(it -> it.info().id());
        variantId = variantId == null ? id.orElse(null) : variantId;
        if (id.isEmpty() || !id.get().equals(variantId)) {
            skipped += game.variant().isPresent() ? 1 : 0;
            return Optional.empty();
        }
        Optional<Occurrence> found = position.find(game);
        if (found.isPresent()) {
            ResultCounts result = ResultCounts.of(game.result());
            total = total.plus(result);
            found.map(Occurrence::move).ifPresent(move -> moves.merge(move, result, ResultCounts::plus));
        }
        return found;
    }

    /** Returns how many games were of other variants. */
    public long skipped() {
        return skipped;
    }

    public PositionStatistics statistics() {
        return new PositionStatistics(
                variantId,
                total,
                moves.entrySet().stream()
                        .map(move -> new PositionStatistics.MoveStatistics(move.getKey(), move.getValue()))
                        .sorted(Comparator.<PositionStatistics.MoveStatistics>comparingLong(
                                        move -> -move.results().games())
                                .thenComparing(PositionStatistics.MoveStatistics::move))
                        .toList());
    }
}
