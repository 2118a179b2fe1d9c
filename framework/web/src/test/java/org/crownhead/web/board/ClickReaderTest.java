package org.crownhead.web.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.web.TestServer.VARIANTS;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.game.Variant;
import org.crownhead.play.explain.ClickReader;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.Layout;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lies in this module, which has both families and the examples. */
class ClickReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            chess         |                                 | g1 g3    | a knight moves two squares
            chess         |                                 | c1       | the bishop on c1 has no legal move now
            chess         |                                 | e7       | is Black's, and it is White's turn
            chess         |                                 | e4       | there is no piece on e4
            chess         | 4k3/4r3/8/8/8/8/P7/4K3 w - -    | a2       | White is in check
            chess         | 4k3/5r2/8/8/8/8/8/4K2R w K -    | e1 g1    | f1
            crazyhouse    | 4k3/8/8/8/8/8/8/4K3[P] w - -    | P@ a8    | pawn
            crazyhouse    |                                 | N@       | White has no knight in hand
            russian       | W:Wc3,h2:Bd4                    | h2       | you must capture, with another piece (c3:e5)
            russian       | W:Wc1:Bd2,d4,h8                 | c1 e3 f4 | (c1:c5)
            czech         | W:Wc1:Bb2,d2,b4,d4              | c1 c5    | more than one move ends there
            international |                                 | d4 d6    | a man steps one square diagonally forward
            international |                                 | d4 d5    | d5
            reversi       |                                 | a1       | must trap a line
            reversi       |                                 | d4       | that square is taken
            connect4      | x6/O6/x6/O6/x6/O6 w             | a3       | that column is full
            morris        | 7/7/7/x6/7/7/O6[OOxx] w         | a1 d1    | place all your men
            morris        | 7/7/7/x6/7/7/O6[OOxx] w         | O@ a4    | only to a free point
            morris        | x2x2x/1x5/7/7/7/7/O2O3[Ox] w    | O@ g1 a7 | a man in a mill is safe
            morris        | x2x2x/7/7/7/2O4/1O5/O2O3[] w    | a1 g4    | along a line
            """)
    void aRefusalNamesTheRule(String variant, @Nullable String position, String clicks, String reason) {
        assertThat(read(variant, position, clicks).refusal()).contains(reason);
    }

    @Test
    void theLastSquareOfACaptureEntersItIfOnlyOneEndsThere() {
        assertThat(read("russian", "W:Wc1:Bd2,d4,f4,h8", "c1 g5").entry().moves())
                .singleElement()
                .hasToString("c1:g5");
    }

    @Test
    void inEveryVariantClicksLeadOnOrGetAParticularReason() {
        SplittableRandom random = new SplittableRandom(1);
        for (Variant<?> variant : VARIANTS.all()) {
            List<Integer> squares = IntStream.range(0, variant.layout().squares())
                    .filter(variant.layout()::isDrawn)
                    .boxed()
                    .toList();
            Game game = variant.newGame();
            for (int ply = 0; ply < 30 && !game.isOver(); ply++) {
                Move move =
                        game.legalMoves().get(random.nextInt(game.legalMoves().size()));
                int any = squares.get(random.nextInt(squares.size()));
                List<Integer> clicked = move.route().size() < 2 || move.route().get(0) == any
                        ? List.of(any)
                        : List.of(move.route().get(0), any);
                ClickReader.Reading reading = ClickReader.of(game).read(clicked);
                boolean leadsOn =
                        reading.entry().next().size() + reading.entry().moves().size() > 0;
                assertThat(reading.refusal() == null).as("%s %s", game, clicked).isEqualTo(leadsOn);
                assertThat(reading.refusal()).as("%s %s", game, clicked).isNotEqualTo(IllegalMoveException.FORBIDDEN);
                game = game.play(move);
            }
        }
    }

    private static ClickReader.Reading read(String id, @Nullable String position, String clicks) {
        Variant<?> variant = VARIANTS.get(id);
        Layout layout = variant.layout();
        List<Integer> clicked = Arrays.stream(clicks.split(" "))
                .map(name -> layout.handPieces().stream()
                        .map(layout::handSquare)
                        .filter(slot -> layout.name(slot).equals(name))
                        .findFirst()
                        .orElseGet(() -> layout.square(name)))
                .toList();
        return ClickReader.of(position == null ? variant.newGame() : variant.newGame(position))
                .read(clicked);
    }
}
