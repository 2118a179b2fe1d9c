package org.crownhead.perft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.crownhead.conformance.Duel;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.perft.PerftSuite.Count;
import org.crownhead.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PerftTest {
    private final Duel duel = new Duel();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void countIsThatOfPlayingEveryGameOnAnyNumberOfThreads(int depth) {
        Position<?> position = Position.start(duel);
        long leaves = leaves(duel.newGame(), depth);

        assertThat(Perft.count(position, depth)).isEqualTo(leaves);
        assertThat(Perft.count(position, depth, 3)).isEqualTo(leaves);
        assertThat(position.text()).isEqualTo(duel.newGame().position());
    }

    @Test
    void divideCountsEachMoveInTheVariantsOrder() {
        assertThat(Perft.divide(Position.read(duel, "3/3/1g1/G2 w", warning -> {}), 2, 2)
                        .toString())
                .isEqualTo("{a1-b1=8, a1-a2=8, a1-b2=0}");
    }

    @Test
    void drawsAreIgnored() {
        Game drawn = duel.newGame().play("a1-b1 a4-b4 b1-a1 b4-a4 a1-b1 a4-b4 b1-a1 b4-a4".split(" ", -1));

        assertThat(drawn.isOver()).isTrue();
        assertThat(Perft.count(drawn.toPosition(), 2)).isEqualTo(36);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, Perft.DEEPEST + 1})
    void depthOutOfRangeIsRefused(int depth) {
        assertThatThrownBy(() -> Perft.count(Position.start(duel), depth)).isInstanceOf(BadInputException.class);
    }

    @Test
    void suiteIsReadAsPeopleSaveIt() throws IOException {
        List<Count> counts = read("\uFEFF# The start\r\n\r\ng1g/3/3/G1G w ;D1 6; d2  36 ;\r\n");

        assertThat(counts).containsExactly(new Count(3, "g1g/3/3/G1G w", 1, 6), new Count(3, "g1g/3/3/G1G w", 2, 36));
        assertThat(counts).allMatch(count -> count.countIn(duel) == count.leaves());
    }

    @ParameterizedTest
    @CsvSource({
        "g1g/3/3/G1G w, ':1: no counts'",
        "g1g/3/3/G1G w ;D1 six, ':1: \"D1 six\"'",
        "8/8 w ;D1 1, ':1: bad position'",
        "'# nothing', ': no counts'"
    })
    void badSuiteNamesTheLine(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("suite.epd" + cause);
    }

    private List<Count> read(String text) throws IOException {
        return PerftSuite.read(Files.writeString(folder.resolve("suite.epd"), text), duel);
    }

    private static long leaves(Game game, int depth) {
        return depth == 0
                ? 1
                : game.legalMoves().stream()
                        .mapToLong(move -> leaves(game.play(move), depth - 1))
                        .sum();
    }
}
