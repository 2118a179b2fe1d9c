package org.crownhead.web.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.crownhead.web.TestServer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PastedTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chess     | W:W28,32,46:B12,13                                   | international | W:W28,32,46:B12,13
            chess     | W:Wc3,e3:Bb6,h8                                      | russian       | W:Wc3,e3:Bb6,h8
            chess     | [FEN "W:W28,32,46:B12,13"]                           | international | W:W28,32,46:B12,13
            frisian   | [FEN “W:W28,32,46:B12,13”]                           | frisian       | W:W28,32,46:B12,13
            russian   | 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1                      | chess         | 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
            atomic    | [SetUp "1"] [FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]  | atomic        | 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
            chess     | [FEN 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1]                | chess         | 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
            chess     | FEN: 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1                 | chess         | 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
            chess     | "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"                    | chess         | 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
            chess     | 1. e4 e5                                             |               |
            chess     | 1. e5 e4                                             |               |
            russian   | [FEN "W:Wc3,e3:Bb6,h8"] 1. c3-d4                     |               |
            chess     | [Variant "Atomic"] [FEN "4k3/8/8/8/8/8/4P3/4K3 w"]   |               |
            """)
    void aPositionIsRecognisedInAnyWrappingAndToldFromGames(String shown, String text, String id, String position) {
        PastedText.PositionJson found = new PastedText(text, shown).recognise(TestServer.VARIANTS);

        assertThat(found.variant()).isEqualTo(id);
        assertThat(found.position()).isEqualTo(position);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chess   | W:W28,32,999:B12                     | read as International draughts, this is a
            russian | [FEN "4k3/8/8/8/4P3/4K3/9 w - - 0 1"] | read as Chess, this is a
            chess   | hello there                          | neither a position nor a game
            """)
    void aBadPositionGetsTheObjectionOfItsOwnKind(String shown, String text, String message) {
        assertThatThrownBy(() -> new PastedText(text, shown).recognise(TestServer.VARIANTS))
                .hasMessageContaining(message);
    }
}
