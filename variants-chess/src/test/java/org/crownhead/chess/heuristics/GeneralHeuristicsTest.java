package org.crownhead.chess.heuristics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.MoveList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneralHeuristicsTest {
    private static final Variants VARIANTS = Variants.load();

    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource({
        "capablanca, k9/10/2p7/3p6/10/4A5/10/9K w, Axd5, -1",
        "capablanca, k9/10/10/3p6/10/4A5/10/9K w, Axd5, 1",
        "grasshopper, k2g4/3p4/3p4/8/8/8/8/3R3K w, Rxd6, -1",
        "atomic, k7/8/8/3p4/8/8/8/3Q3K w, Qxd5, -1",
        "atomic, k7/8/2q1r3/3p4/8/8/8/3Q3K w, Qxd5, 1",
        "atomic, k7/p7/8/8/8/8/8/Q6K w, Qxa7, 1",
        "crazyhouse, k7/8/8/8/8/8/8/7K[Q] w, Q@d4, 0",
        "crazyhouse, k7/8/8/8/8/8/8/7K[N] w, N@c7, 1",
        "racingkings, 8/7K/8/8/8/8/k7/8 w, Kh8, 1"
    })
    void gainWeighsRecapturesAndExplosions(String id, String fen, String move, int sign) {
        assertThat(Integer.signum(gain(position(id, fen), move))).isEqualTo(sign);
    }

    @Test
    void capturingTheLastOfAKindComesFirstInExtinction() {
        Position<?> position = position("extinction", "qqb1k3/p6r/8/1n6/8/2N5/P5Q1/R1B1K3 w");
        assertThat(gain(position, "Nxb5")).isGreaterThan(gain(position, "Qxa8"));
    }

    @Test
    void moveToTheFlagIsTactical() {
        assertThat(tactical(position("breakthrough", "8/P7/8/8/8/7p/7P/8 w")))
                .containsExactlyInAnyOrder("a7a8", "a7b8");
    }

    @Test
    void dropIsTacticalIfItsCheckCanBeNeitherBlockedNorTakenForNothing() {
        assertThat(tactical(position("crazyhouse", "k7/p7/8/8/8/8/8/1R5K[NR] w")))
                .containsExactlyInAnyOrder("N@c7", "R@b8");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a pawn beside the king is attacked | 7k/6p1/8/8/8/8/8/K5R1 b  | true
            a pawn further off is              | 7k/8/6p1/8/8/8/8/K5R1 b  | false
            the blast would take both kings    | 7k/6p1/5K2/8/8/8/8/6R1 b | false
            """)
    void threatToExplodeTheKingIsForcing(String what, String fen, boolean isForcing) {
        assertThat(isForcing(position("atomic", fen))).isEqualTo(isForcing);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a pawn that plays no part | k9/9p/10/10/10/10/10/3R5K w  | true
            a flight from an equal    | k9/10/10/10/10/10/9K/r2R6 w  | true
            a flight from a knight    | k9/10/10/10/10/4n5/10/3R5K w | false
            a step before a pawn      | k9/10/10/2p7/10/10/10/3R5K w | false
            a check                   | 10/10/10/10/k9/10/10/3R5K w  | false
            a check that a pawn shuts | 10/10/10/10/kp8/10/10/3R5K w | true
            a capture                 | k9/10/10/10/3p6/10/10/3R5K w | false
            """)
    void moveIsOfAnotherClassWhenItFleesRisksChecksOrCaptures(String what, String fen, boolean alike) {
        int plainClass = moveClass(position("capablanca", "k9/10/10/10/10/10/10/3R5K w"), "d1d4");
        assertThat(moveClass(position("capablanca", fen), "d1d4") == plainClass).isEqualTo(alike);
    }

    private static <B extends Board> boolean isForcing(Position<B> position) {
        return position.variant().heuristics().isForcing(position.board());
    }

    private static <B extends Board> int moveClass(Position<B> position, String move) {
        return position.variant().heuristics().moveClass(position.board(), position.readMove(move));
    }

    private static Position<?> position(String id, String fen) {
        return Position.read(VARIANTS.get(id), fen, warning -> {});
    }

    private static <B extends Board> int gain(Position<B> position, String move) {
        return position.variant().heuristics().gain(position.board(), position.readMove(move));
    }

    private static <B extends Board> List<String> tactical(Position<B> position) {
        MoveList moves = new MoveList();
        position.variant().heuristics().generateTactical(position.board(), moves);
        return Arrays.stream(moves.toArray())
                .mapToObj(position::writeEngineMove)
                .toList();
    }
}
