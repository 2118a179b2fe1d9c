package org.crownhead.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.engine.TestPlayers.VARIANTS;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.crownhead.engine.TestPlayers;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.MoveList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EvaluationTest {
    static List<String> variants() {
        return VARIANTS.all().stream().map(variant -> variant.info().id()).toList();
    }

    static Weights randomWeights(Features features) {
        Random random = new Random(5);
        Weights weights = new Weights(new PairFeatureIndex(features), new NetworkShape(32, 3));
        for (float[] part : weights.parts()) {
            for (int i = 0; i < part.length; i++) {
                part[i] = (float) random.nextGaussian(0.02, 0.2);
            }
        }
        return weights;
    }

    @ParameterizedTest
    @MethodSource("variants")
    void incrementalUpdateEqualsAFullRefresh(String id) {
        Variant<?> variant = VARIANTS.get(id);
        Features features = new Features(variant);
        for (Evaluation evaluation : List.of(new MaterialEvaluation(features), randomNetwork(features))) {
            Random random = new Random(3);
            Position<?> position = Position.start(variant);
            Evaluator evaluator = evaluation.newEvaluator(position);
            MoveList moves = new MoveList();
            for (int step = 0, plies = 0; step < 400; step++) {
                position.generate(moves);
                if (moves.isEmpty() || (plies > 0 && random.nextInt(4) == 0)) {
                    position.board().unmake();
                    evaluator.onUnmake();
                    plies--;
                } else {
                    position.board().make(moves.get(random.nextInt(moves.size())));
                    evaluator.onMake();
                    plies++;
                }
                if (random.nextBoolean()) {
                    assertThat(evaluator.score(1))
                            .as(position.text())
                            .isEqualTo(evaluation.newEvaluator(position).score(1));
                    assertThat(evaluator.correctionKeys())
                            .isEqualTo(evaluation.newEvaluator(position).correctionKeys());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "chess, 4k3/8/8/8/8/2N5/P7/4K3 w - - 0 1, 4k3/p7/2n5/8/8/8/8/4K3 b - - 0 1",
        "threecheck, 4k3/8/8/8/8/8/P7/4K3 w - - 1+3 0 1, 4k3/p7/8/8/8/8/8/4K3 b - - 3+1 0 1",
        "russian, 'W:Wa1,Kc3:Bh6', 'B:Wa3:Bh8,Kf6'"
    })
    void evaluationIsColourSymmetric(String id, String white, String black) {
        Network network = randomNetwork(new Features(VARIANTS.get(id)));

        assertThat(score(network, id, black))
                .isEqualTo(score(network, id, white))
                .isNotZero();
    }

    @Test
    void weightsCopiedToAVariantWithTalliesAndALargerShapeGiveTheSameScore() {
        Features chess = new Features(VARIANTS.get("chess"));
        PairFeatureIndex threeCheck = new PairFeatureIndex(new Features(VARIANTS.get("threecheck")));
        Network carried =
                new Network(threeCheck, randomWeights(chess).copyFor(threeCheck, new NetworkShape(48, 8)), Map.of());

        assertThat(score(carried, "threecheck", "4k3/8/5n2/8/8/8/P7/4K3 w - - 1+3 0 1"))
                .isEqualTo(score(randomNetwork(chess), "chess", "4k3/8/5n2/8/8/8/P7/4K3 w - - 0 1"));
    }

    @Test
    void materialIsCountedForTheSideToMove() {
        MaterialEvaluation material = new MaterialEvaluation(new Features(VARIANTS.get("chess")));

        assertThat(score(material, "chess", "4k3/p7/8/8/8/8/8/R3K3 b - - 0 1")).isEqualTo(-400);
    }

    @Test
    void havingMoreMovesThanTheOpponentCounts() {
        Position<?> position = Position.start(VARIANTS.get("chess"));
        Evaluator evaluator = new MaterialEvaluation(new Features(position.variant())).newEvaluator(position);
        evaluator.score(20);
        position.board().make(position.readMove("e4"));
        evaluator.onMake();

        assertThat(evaluator.score(30)).isEqualTo(15);
    }

    @Test
    void moveChangesOnlyItsOwnCorrectionKey() {
        long part = (1 << Features.CORRECTION_KEY_BITS) - 1;

        assertThat(correctionKeys("chess", "e4", "e5", "Ke2") ^ correctionKeys("chess", "e4", "e5"))
                .isBetween(1L, part);
        assertThat((correctionKeys("chess", "Nf3") ^ correctionKeys("chess")) >> Features.CORRECTION_KEY_BITS)
                .isBetween(1L, part);
    }

    private static Network randomNetwork(Features features) {
        return new Network(new PairFeatureIndex(features), randomWeights(features), Map.of());
    }

    private static long correctionKeys(String id, String... moves) {
        Position<?> position = VARIANTS.get(id).newGame().play(moves).toPosition();
        return new MaterialEvaluation(new Features(position.variant()))
                .newEvaluator(position)
                .correctionKeys();
    }

    private static int score(Evaluation evaluation, String variant, String position) {
        return evaluation
                .newEvaluator(TestPlayers.game(variant, position).toPosition())
                .score(1);
    }
}
