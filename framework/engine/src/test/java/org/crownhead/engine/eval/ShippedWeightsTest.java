package org.crownhead.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.engine.TestPlayers.VARIANTS;

import java.util.List;
import java.util.Optional;
import org.crownhead.engine.TestPlayers;
import org.crownhead.game.Variant;
import org.crownhead.provenance.Fingerprint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShippedWeightsTest {
    static List<String> builtIn() {
        return VARIANTS.all().stream()
                .map(Variant::info)
                .filter(info -> List.of("chess", "draughts").contains(info.family()))
                .map(info -> info.id())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void builtInVariantPlaysOnItsOwnOrInheritedWeightsOfAFewMegabytes(String id) {
        Variant<?> variant = VARIANTS.get(id);

        assertThat(Evaluations.named(Optional.empty(), variant)).isInstanceOf(Network.class);
        assertThat(ShippedWeights.of(variant).orElseThrow().toBytes().length).isLessThan(4_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7k/8/8/8/8/7P/8/1B2K3 w", "7k/8/8/8/8/8/8/1NN1K3 w"})
    void deadDrawScoresBelowRealWinsWithoutTables(String draw) throws InterruptedException {
        assertThat(expectedPoints(draw))
                .isLessThan(expectedPoints("7k/8/8/8/8/7P/8/2B1K3 w"))
                .isLessThan(expectedPoints("8/8/8/8/8/k7/4P3/5K2 w"));
    }

    @Test
    void playersOfAVariantShareItsNetwork() {
        Variant<?> russian = VARIANTS.get("russian");

        assertThat(Evaluations.named(Optional.empty(), russian)).isSameAs(Evaluations.named(Optional.empty(), russian));
    }

    @Test
    void variantWithoutWeightsPlaysOnMaterial() {
        assertThat(Evaluations.named(Optional.empty(), VARIANTS.get("reversi"))).isInstanceOf(MaterialEvaluation.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chess", "russian", "turkish", "armenian", "tama"})
    void depthFourBeatsRandom(String variant) throws InterruptedException {
        assertThat(TestPlayers.score(variant, "alphabeta:depth=4,hash=1", "random", 20))
                .isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void chess960CastlingKeepsAVariantsWeights() {
        Variant<?> threeCheck = TestPlayers.VARIANTS.get("threecheck");
        Variant<?> shuffled = threeCheck.withChess960Castling().orElseThrow();

        assertThat(ShippedWeights.of(shuffled)).isPresent();
        assertThat(Fingerprint.of(shuffled)).isEqualTo(Fingerprint.of(threeCheck));
    }

    private static double expectedPoints(String position) throws InterruptedException {
        return TestPlayers.analyze("alphabeta:hash=1,nodes=100000", TestPlayers.game("chess", position))
                .score()
                .expectedPoints();
    }
}
