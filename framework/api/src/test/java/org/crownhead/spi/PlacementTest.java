package org.crownhead.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.crownhead.grid.Stones;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementTest {
    private final Layout layout = Layout.of(12, 2, Stones.LAYOUT.pieces()).withPlayableSquares(square -> square != 1);

    @Test
    void ranksAreReadFromTheTop() {
        assertThat(Placement.read(Stones.LAYOUT, "x2/2O w")).containsExactly(-1, -1, 0, 1, -1, -1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12/12", "x10O/O11", "11x/2OxOxOxOxOx"})
    void textReadsBackWithRunsOfTwoDigits(String text) {
        Stones wide = new Stones(new Stones().info(), layout);

        assertThat(Placement.write(
                        layout, wide.newGame(text + " w 0 0").toPosition().board()))
                .isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({
        "12, has 2 ranks",
        "12/11, rank 1 has fewer",
        "12x/12, rank 2 has more",
        "99999999999999999999/12, rank 2 has more",
        "12/q11, 'q' is no piece",
        "12/1O10, no piece can stand on b1"
    })
    void badPlacementSaysWhy(String text, String cause) {
        assertThatThrownBy(() -> Placement.read(layout, text))
                .isInstanceOf(BadPositionException.class)
                .hasMessageContaining(cause);
    }
}
