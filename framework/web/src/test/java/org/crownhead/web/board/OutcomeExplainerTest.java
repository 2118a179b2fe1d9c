package org.crownhead.web.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.web.TestServer.VARIANTS;

import java.util.Objects;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.arbiter.Regulations;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.game.Game;
import org.crownhead.play.explain.OutcomeExplainer;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lies in this module, which has both families and the examples. */
class OutcomeExplainerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            chess         | 6k1/5ppp/8/8/8/8/8/R3K3 w - -        | Ra8   | a8 g8 | Checkmate: Black's king is attacked
            chess         | 7k/8/5K2/8/8/8/8/6Q1 w - -           | Qg6   | h8    | Stalemate: Black is not in check
            chess         | 7k/8/8/8/8/8/p7/K7 w - -             | Kxa2  |       | Neither side can win
            chess         | 7k/8/8/8/8/8/8/KR6 w - - 149 90      | Rb2   |       | 75 moves with no capture and no move of a pawn
            kingofthehill | 7k/8/8/8/8/3K4/8/8 w - -             | Kd4   | d4    | White's king has reached the goal, on d4
            threecheck    | 7k/8/8/8/8/8/8/KR6 w - - 0 1 +2+0    | Rb8   | b8 h8 | White has given 3 checks
            atomic        | 6nk/8/8/8/8/8/8/K5R1 w - -           | Rxg8  |       | Black's king has been blown up
            horde         | 7k/7P/8/8/8/8/8/8 b - -              | Kxh7  |       | White has no piece left
            antichess     | 8/8/8/8/8/8/p7/R7 w - -              | Rxa2  |       | Black has no pieces left, which wins this game
            russian       | W:Wc3:Bd4                            | c3:e5 |       | Black has no pieces left.
            russian       | W:Wb4,c3,a1:Ba5                      | a1-b2 | a5    | Black has pieces left, but none that can move
            breakthrough-draughts | W:W6:B30                     | 6-1   |       | White was the first to bring a man
            connect4      | 7/7/7/7/1xxx1x1/1OOO1O1 w            | e     | b1 c1 d1 e1 f1 | White has four in a row
            hex           | 11/x10/x10/x10/x10/x10/x10/x10/x10/x10/xx9 b | a11 | a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 | Black has joined
            morris        | x2x2x/7/7/6O/7/7/O2O3[] w            | g4-g1xa7 |    | Black has only two men left
            reversi       | 8/8/8/3Ox3/8/8/8/8 b                 | c5    |       | Black has more discs
            """)
    void anEndingIsPutInWordsAndShown(
            String variant, String position, String move, @Nullable String squares, String words) {
        Game game = VARIANTS.get(variant).newGame(position).play(move);
        Explanation explanation = OutcomeExplainer.of(arbiter(game)).orElseThrow();
        assertThat(explanation.words()).contains(words);
        assertThat(explanation.squares())
                .isEqualTo(game.variant().layout().squaresNamedIn(Objects.requireNonNullElse(squares, "")));
    }

    @Test
    void aForfeitToASideThatCannotWinSaysWhyItIsADraw() {
        Arbiter arbiter = arbiter(VARIANTS.get("chess").newGame("7k/8/8/8/8/8/8/KR6 w - -"));
        arbiter.resign(Side.WHITE);
        assertThat(OutcomeExplainer.of(arbiter))
                .contains(new Explanation("White resigned, but Black has no way to win."));
    }

    @Test
    void aGameWhoseRulesHaveNoDrawTakesNoOffer() {
        assertThat(VARIANTS.all())
                .filteredOn(variant -> !variant.rules().allowsDraws())
                .extracting(variant -> variant.info().id())
                .containsExactlyInAnyOrder("pawns", "breakthrough-draughts", "hex");
        Arbiter arbiter = arbiter(VARIANTS.get("pawns").newGame().play("e4", "e5"));
        assertThatThrownBy(() -> arbiter.offerDraw(Side.WHITE)).hasMessage("Pawns has no draws");
    }

    private static Arbiter arbiter(Game game) {
        return new Arbiter(game, Regulations.of(TimeControl.NONE), () -> 0);
    }
}
