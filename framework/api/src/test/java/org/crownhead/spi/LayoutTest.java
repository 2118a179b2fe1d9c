package org.crownhead.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
    private static final Piece STONE = new Piece(Side.WHITE, "stone", 'O');
    private final Layout layout = Layout.of(3, 12, List.of(STONE));

    @Test
    void everySquareOfTheLargestBoardIsFoundByItsName() {
        Layout largest = Layout.of(Layout.LONGEST_SIDE, Layout.LONGEST_SIDE, List.of(STONE));

        assertThat(IntStream.range(0, largest.squares()))
                .allMatch(square -> largest.square(largest.name(square)) == square);
        assertThat(largest.name(675)).isEqualTo("z26");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "a0", "a01", "a13", "d1", "1a", "a1 "})
    void nameOffTheBoardIsNoSquare(String name) {
        assertThat(layout.square(name)).isEqualTo(Layout.NO_SQUARE);
    }

    @Test
    void stepDoesNotWrapRoundAnEdge() {
        assertThat(layout.step(layout.square("c1"), -2, 11)).isEqualTo(layout.square("a12"));
        assertThat(layout.step(layout.square("c1"), 1, 0)).isEqualTo(Layout.NO_SQUARE);
        assertThat(layout.step(layout.square("a2"), -1, 0)).isEqualTo(Layout.NO_SQUARE);
    }

    @Test
    void stepFromOffTheBoardStaysOffIt() {
        assertThat(layout.step(Layout.NO_SQUARE, 1, 1)).isEqualTo(Layout.NO_SQUARE);
    }

    @Test
    void squaresAreFoundInText() {
        assertThat(layout.squaresNamedIn("a1-b10xz9/c2")).containsExactly(0, 28, 5);
    }

    @Test
    void coloursAndNumbersAreOptional() {
        Layout numbered = layout.checkered().withNumbers(square -> square == 0 ? 7 : 0);

        assertThat(List.of(layout.isDark(0), layout.number(0).isPresent(), numbered.isDark(1)))
                .containsOnly(false);
        assertThat(numbered.isDark(0)).isTrue();
        assertThat(List.of(numbered.label(0), numbered.label(1))).containsExactly("7", "b1");
    }

    @Test
    void whatTextCouldNotHoldIsRefused() {
        assertThatThrownBy(() -> Layout.of(27, 1, List.of())).hasMessageContaining("1 to 26");
        assertThatThrownBy(() -> Layout.of(1, 1, List.of(STONE, STONE))).hasMessageContaining("a letter of its own");
        assertThatThrownBy(() -> new Piece(null, "wall", '3')).hasMessageContaining("choose a letter");
    }
}
