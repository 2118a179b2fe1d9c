package org.crownhead.cli.options;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedMovesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.e4 e5 2. Nf3 2... Nc6 3 … 0-0 1-0 | e4 e5 Nf3 Nc6 0-0
            1. e4, e5; 2. f4 ! ½–½              | e4 e5 f4
            e5xd6 e.p. {a note} $14 *           | e5xd6
            12. d6 : b4 c3 x e5                 | d6:b4 c3xe5
            1.32-28  1- 7 2. 28x19 2-0          | 32-28 1-7 28x19
            1. e4 (1. d4 (1. c4) d5) 1... e5    | e4 e5
            [Event "1. e4"]                     | ''
            """)
    void onlyTheMovesAreLeft(String line, String moves) {
        assertThat(String.join(" ", TypedMoves.in(line))).isEqualTo(moves);
    }
}
