package com.example.touchdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.crownhead.fixtures.Outside;
import org.crownhead.game.Game;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.junit.jupiter.api.Test;

/** A variant derived in a package of its own, as a plugin's is. */
class TouchdownTest {
    private final Touchdown touchdown = new Touchdown();

    @Test
    void whatDiffersHoldsAndTheRestIsChess() {
        assertThat(touchdown.newGame().position()).endsWith("RNBQKBNR w - - 0 1");
        assertThat(touchdown.newGame().play("f3", "e5", "g4", "Qh4#").outcome())
                .contains(Outcome.win(Side.BLACK, "checkmate"));
        assertThat(touchdown.filing().tagName()).isEqualTo("touchdown");
    }

    @Test
    void aNewGoalKeepsBareKingsAlive() {
        Game game = touchdown.newGame("8/K7/8/8/8/7k/8/8 w");
        assertThat(game.outcome()).isEmpty();
        assertThat(game.play("Ka8").outcome()).contains(Outcome.win(Side.WHITE, "touchdown"));
    }

    @Test
    void theManualShowsThisVariant() throws IOException {
        String source =
                Files.readString(Outside.checkout("variants-chess/src/test/java/com/example/touchdown/Touchdown.java"));
        assertThat(Files.readString(Outside.checkout("docs/chess.md")))
                .contains(source.substring(source.indexOf("import")));
    }
}
