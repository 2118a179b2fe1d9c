package org.crownhead.records.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.records.Records.as;
import static org.crownhead.records.Records.games;
import static org.crownhead.records.Records.record;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.crownhead.records.GameRecord;
import org.junit.jupiter.api.Test;

class GameLimitsTest {
    @Test
    void lengthOfAGameIsLimited() {
        String[] shuffle = {"Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "};
        holds(GameLimit.MOVES, count -> join(count, i -> shuffle[i % 4]));
    }

    @Test
    void sizeOfACommentIsLimited() {
        holds(GameLimit.COMMENT, count -> "e4 {" + "a".repeat(count) + "}");
    }

    @Test
    void depthOfVariationsIsLimited() {
        holds(GameLimit.DEPTH, count -> "e4 " + "(d4 ".repeat(count) + ")".repeat(count));
    }

    @Test
    void numberOfNotesIsLimited() {
        holds(GameLimit.NOTES, count -> "e4 " + "$1 ".repeat(count));
    }

    @Test
    void numberOfTagsIsLimited() {
        holds(GameLimit.TAGS, count -> join(count - 1, i -> "[T" + i + " \"\"]\n"));
    }

    @Test
    void sizeOfATagIsLimited() {
        holds(GameLimit.TAG, count -> "[T \"" + "a".repeat(count - 1) + "\"]\n");
    }

    @Test
    void deepestVariationSurvivesEveryFormat() {
        int depth = GameLimit.DEPTH.most;
        GameRecord record = record("1. e4 " + "(d4 ".repeat(depth) + ")".repeat(depth));
        String expected = GameFormat.PGN.write(record);

        for (GameFormat format : GameFormat.values()) {
            assertThat(GameFormat.PGN.write(record(format.write(record)))).isEqualTo(expected);
        }
    }

    @Test
    void lineOfJsonIsRefusedBeforeItFillsTheMemory() {
        String line = "{\"version\":1,\"moves\":[" + "0,".repeat(GameLimit.JSON_TOKENS.most) + "0]}";

        assertThat(games(line).get(0).error().orElseThrow()).contains(GameLimit.JSON_TOKENS.refusal());
    }

    @Test
    void longTextBeforeAnyGameIsRefused() {
        assertThatThrownBy(() -> games("some words\n".repeat(100_000) + "1. e4"))
                .hasMessageContaining("no game begins");
    }

    private static void holds(GameLimit limit, IntFunction<String> text) {
        String game = "[Event \"A\"]\n%s *\n";
        List<ReadGame> games =
                games(game.formatted(text.apply(limit.most + 1)) + game.formatted(text.apply(limit.most)), as("chess"));

        assertThat(games).hasSize(2);
        assertThat(games.get(0).error().orElseThrow()).contains(limit.refusal());
        assertThat(games.get(1).error()).isEmpty();
    }

    private static String join(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }
}
