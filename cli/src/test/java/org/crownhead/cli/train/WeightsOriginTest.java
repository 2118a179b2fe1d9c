package org.crownhead.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.crownhead.catalog.Variants;
import org.crownhead.engine.eval.ShippedWeights;
import org.crownhead.engine.eval.WeightTransfer;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.game.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeightsOriginTest {
    private static final Variants VARIANTS = Variants.load();

    private final WeightsOrigin origin = new WeightsOrigin(VARIANTS, Path.of(""));

    /** Each has as many kinds of piece as chess, in another order. */
    @ParameterizedTest
    @ValueSource(strings = {"berolina", "shatranj", "knightmate", "amazon"})
    void weightsOfAnotherGameGoToThePiecesThatMatch(String id) {
        Variant<?> variant = VARIANTS.get(id);
        Variant<?> chess = VARIANTS.get("chess");
        WeightsFile carried = WeightTransfer.onRequest(ShippedWeights.of(chess).orElseThrow(), chess, variant, "eval");

        assertThat(origin.weightsFor("chess", variant).orElseThrow().toBytes()).isEqualTo(carried.toBytes());
    }

    @Test
    void ownWeightsKeepTheirCountOfPositions() {
        Variant<?> russian = VARIANTS.get("russian");

        assertThat(origin.weightsFor("russian", russian).orElseThrow().positions())
                .isEqualTo(ShippedWeights.of(russian).orElseThrow().positions())
                .isPositive();
    }
}
