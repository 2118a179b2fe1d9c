package org.crownhead.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.engine.Sparring.VARIANTS;

import java.util.List;
import java.util.Random;
import org.crownhead.engine.Sparring;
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
        Weights weights = new Weights(new Sight(features));
        for (float[] part : weights.parts()) {
            for (int i = 0; i < part.length; i++) {
                part[i] = (float) random.nextGaussian(0.02, 0.2);
            }
        }
        return weights;
    }

    @ParameterizedTest
    @MethodSource("variants")
    void followingMovesGivesTheScoreOfAFreshLook(String id) {
        Variant<?> variant = VARIANTS.get(id);
        Features features = new Features(variant);
        for (Evaluation evaluation : List.of(new Material(features), randomNetwork(features))) {
            Random random = new Random(3);
            Position<?> position = Position.start(variant);
            Evaluator follower = evaluation.follow(position);
            MoveList moves = new MoveList();
            for (int step = 0, plies = 0; step < 400; step++) {
                position.generate(moves);
                if (moves.isEmpty() || (plies > 0 && random.nextInt(4) == 0)) {
                    position.board().unmake();
                    follower.unmade();
                    plies--;
                } else {
                    position.board().make(moves.get(random.nextInt(moves.size())));
                    follower.made();
                    plies++;
                }
                if (random.nextBoolean()) {
                    assertThat(follower.score(1))
                            .as(position.text())
                            .isEqualTo(evaluation.follow(position).score(1));
                    assertThat(follower.outline())
                            .isEqualTo(evaluation.follow(position).outline());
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
    void positionTurnedRoundIsWorthTheSameToTheOtherSide(String id, String white, String black) {
        Network network = randomNetwork(new Features(VARIANTS.get(id)));

        assertThat(score(network, id, black))
                .isEqualTo(score(network, id, white))
                .isNotZero();
    }

    @Test
    void weightsCarriedToAVariantWithTalliesJudgeAsBefore() {
        Features chess = new Features(VARIANTS.get("chess"));
        Sight threeCheck = new Sight(new Features(VARIANTS.get("threecheck")));
        Network carried = new Network(threeCheck, randomWeights(chess).copyFor(threeCheck));

        assertThat(score(carried, "threecheck", "4k3/8/5n2/8/8/8/P7/4K3 w - - 1+3 0 1"))
                .isEqualTo(score(randomNetwork(chess), "chess", "4k3/8/5n2/8/8/8/P7/4K3 w - - 0 1"));
    }

    @Test
    void materialIsCountedForTheSideToMove() {
        Material material = new Material(new Features(VARIANTS.get("chess")));

        assertThat(score(material, "chess", "4k3/p7/8/8/8/8/8/R3K3 b - - 0 1")).isEqualTo(-400);
    }

    @Test
    void havingMoreMovesThanTheOpponentCounts() {
        Position<?> position = Position.start(VARIANTS.get("chess"));
        Evaluator evaluator = new Material(new Features(position.variant())).follow(position);
        evaluator.score(20);
        position.board().make(position.readMove("e4"));
        evaluator.made();

        assertThat(evaluator.score(30)).isEqualTo(15);
    }

    @Test
    void moveChangesOnlyItsOwnPartOfTheOutline() {
        long part = (1 << Features.OUTLINE_BITS) - 1;

        assertThat(outline("chess", "e4", "e5", "Ke2") ^ outline("chess", "e4", "e5"))
                .isBetween(1L, part);
        assertThat((outline("chess", "Nf3") ^ outline("chess")) >> Features.OUTLINE_BITS)
                .isBetween(1L, part);
    }

    private static Network randomNetwork(Features features) {
        return new Network(new Sight(features), randomWeights(features));
    }

    private static long outline(String id, String... moves) {
        Position<?> position = VARIANTS.get(id).newGame().play(moves).toPosition();
        return new Material(new Features(position.variant())).follow(position).outline();
    }

    private static int score(Evaluation evaluation, String variant, String position) {
        return evaluation.follow(Sparring.game(variant, position).toPosition()).score(1);
    }
}
