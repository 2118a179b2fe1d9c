package org.crownhead.study.explore;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some games did in a position. It is also the JSON of {@code explore}.
 *
 * @param variant null if no game was of a variant that has the position
 * @param total the games that reached it, of which some may have ended there
 * @param moves the most played first
 */
public record PositionStatistics(
        @Nullable String variant, @JsonUnwrapped ResultCounts total, List<MoveStatistics> moves) {
    /** The games that went on with one move. */
    public record MoveStatistics(String move, @JsonUnwrapped ResultCounts results) {}
}
