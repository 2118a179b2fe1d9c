package org.crownhead.study.explore;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import org.crownhead.records.Result;

/** A number of games, of which those without a result are neither won nor drawn. */
@JsonPropertyOrder({"games", "white", "draws", "black"})
public record ResultCounts(long games, long white, long draws, long black) {
    static final ResultCounts NONE = new ResultCounts(0, 0, 0, 0);

    static ResultCounts of(Result result) {
        return new ResultCounts(
                1,
                result == Result.WHITE_WINS ? 1 : 0,
                result == Result.DRAW ? 1 : 0,
                result == Result.BLACK_WINS ? 1 : 0);
    }

    ResultCounts plus(ResultCounts other) {
        return new ResultCounts(games + other.games, white + other.white, draws + other.draws, black + other.black);
    }
}
