package org.crownhead.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.catalog.Variants;
import org.crownhead.chess.variants.ChessVariants;
import org.crownhead.game.Variant;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Piece;
import org.crownhead.spi.TableSupport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PawnRanksTest {
    private static final Variants VARIANTS = Variants.load();

    static Stream<String> gamesWithTableSupport() {
        return new ChessVariants()
                .variants().stream()
                        .filter(variant -> variant.tableSupport().isPresent())
                        .map(variant -> variant.info().id());
    }

    @ParameterizedTest
    @MethodSource("gamesWithTableSupport")
    void tablesHaveAPieceOnABackRankExactlyWhereAFenMay(String id) {
        Variant<?> variant = VARIANTS.get(id);
        Layout layout = variant.layout();
        TableSupport<?> support = variant.tableSupport().orElseThrow();
        for (int piece = 0; piece < layout.pieces().size(); piece++) {
            Piece kind = layout.pieces().get(piece);
            for (int rank : new int[] {0, layout.height() - 1}) {
                String fen = kingsAnd(variant, kind.letter(), rank);
                Throwable refusal = catchThrowable(() -> variant.newGame(fen));
                boolean isBarred = refusal != null && refusal.getMessage().contains("cannot stand");

                assertThat(support.canStand(piece, layout.square(0, rank)))
                        .as(fen)
                        .isEqualTo(!isBarred);
            }
        }
    }

    /** Returns the start's kings, if it has any, in the middle of the board, and a piece on the first file of a rank. */
    private static String kingsAnd(Variant<?> variant, char letter, int rank) {
        Layout layout = variant.layout();
        String[] ranks = IntStream.range(0, layout.height())
                .mapToObj(each -> Integer.toString(layout.width()))
                .toArray(String[]::new);
        String start = variant.newGame().position().split(" ", -1)[0];
        ranks[layout.height() - 1 - rank] = letter + Integer.toString(layout.width() - 1);
        if (start.contains("K")) {
            ranks[2] = "K" + (layout.width() - 1);
        }
        if (start.contains("k")) {
            ranks[1] = (layout.width() - 1) + "k";
        }
        return String.join("/", ranks) + " w - - 0 1";
    }
}
