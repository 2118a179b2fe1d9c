package org.crownhead.engine.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.crownhead.engine.Sparring.VARIANTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.crownhead.engine.Sparring;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Network;
import org.crownhead.engine.eval.Sight;
import org.crownhead.engine.eval.Weights;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.game.Position;
import org.crownhead.spi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingTest {
    private final Features features = new Features(VARIANTS.get("russian"));
    private final Sight sight = new Sight(features);
    private final WeightsFile first = FirstWeights.of(sight, 1);
    private final Position<?> position =
            Sparring.game("russian", "B:Wa1,c3,Kh2:Bf6,h8").toPosition();
    private final Sample sample = new Sample(SelfPlay.narrow(features.of(position)), Side.BLACK, 0.25f);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"russian, 'B:Wa1,c3,Kh2:Bf6,h8'", "threecheck, 4k3/1q6/5n2/8/8/8/P7/R3K3 w - - 1+3 0 1"})
    void searchSeesTheNetworkThatFittingSees(String id, String text) {
        Sight seen = new Sight(new Features(VARIANTS.get(id)));
        Weights weights = shaken(FirstWeights.of(seen, 1).weights());
        Position<?> judged = Sparring.game(id, text).toPosition();
        float points = new Gradient(seen)
                .predict(
                        new Sample(
                                SelfPlay.narrow(seen.features().of(judged)),
                                judged.board().sideToMove(),
                                0),
                        weights);

        assertThat((double) new Network(seen, weights).follow(judged).score(1))
                .isCloseTo(Evaluation.SCALE * Math.log(points / (1 - points)), within(5.0));
    }

    @Test
    void slopesAreThoseOfTheLoss() {
        Weights weights = shaken(first.weights());
        Gradient gradient = new Gradient(sight);
        Gradient judge = new Gradient(sight);
        gradient.add(sample, weights);

        for (int part = 0; part < weights.parts().size(); part++) {
            float[] numbers = weights.parts().get(part);
            float[] slopes = new float[numbers.length];
            for (int i = 0; i < numbers.length; i++) {
                float number = numbers[i];
                numbers[i] = number + 0.005f;
                double above = loss(judge, weights);
                numbers[i] = number - 0.005f;
                slopes[i] = (float) ((above - loss(judge, weights)) / 0.01);
                numbers[i] = number;
            }
            assertThat(gradient.slopes.parts().get(part)).containsExactly(slopes, within(0.001f));
        }
    }

    @Test
    void selfPlayAndFittingBeatTheUntrainedEvaluation() throws InterruptedException {
        Sight reversi = new Sight(new Features(VARIANTS.get("reversi")));
        SplittableRandom random = new SplittableRandom(1);
        Weights weights = FirstWeights.of(reversi, 1).weights();
        try (Workers workers = new Workers(2)) {
            Fitter fitter = new Fitter(reversi, weights, workers);
            for (int generation = 0; generation < 4; generation++) {
                SelfPlay selfPlay = new SelfPlay(reversi.features(), new Network(reversi, weights), 10, random);
                List<Sample> samples = new ArrayList<>();
                for (int game = 0; game < 200; game++) {
                    samples.addAll(selfPlay.playGame());
                }
                weights = fitter.fit(samples, 150_000, 1, random);
            }
        }
        Path file = folder.resolve("reversi.weights");
        new WeightsFile("reversi", weights, 0).write(file);

        assertThat(Sparring.score(
                        "reversi",
                        "alphabeta:depth=2,hash=1,eval=" + file,
                        "alphabeta:depth=2,hash=1,eval=material",
                        40))
                .isGreaterThan(0.7);
    }

    @Test
    void secondRunGoesOnFromTheFirstEvenAfterATornWrite() throws IOException {
        Training.Plan plan = briefly("r.weights");
        long played = Training.run(sight, first, plan, (elapsed, positions) -> {});
        byte[] bytes = Files.readAllBytes(plan.checkpoint());
        Files.write(plan.checkpoint(), Arrays.copyOf(bytes, bytes.length - 1));

        List<Sample> kept = new ArrayList<>();
        Checkpoint.open(plan.checkpoint(), features, kept::add).close();
        long total = Training.run(sight, first, plan, (elapsed, positions) -> {});
        List<Sample> all = new ArrayList<>();
        Checkpoint.open(plan.checkpoint(), features, all::add).close();

        assertThat(kept).hasSize((int) played - 1);
        assertThat(all).hasSize((int) total).hasSizeGreaterThan(kept.size());
        assertThat(WeightsFile.read(plan.out()).variant()).isEqualTo("russian");
    }

    @ParameterizedTest
    @CsvSource({"russian, 5000", "brazilian, 0"})
    void positionsOfTheSameVariantAreCountedOnceOverAllRuns(String origin, long inherited) {
        Training.Plan plan = briefly("r.weights");
        Training.run(sight, new WeightsFile(origin, first.weights(), 5000), plan, (elapsed, positions) -> {});
        long played = Training.run(sight, WeightsFile.read(plan.out()), plan, (elapsed, positions) -> {});

        assertThat(WeightsFile.read(plan.out()).positions()).isEqualTo(inherited + played);
    }

    @Test
    void aFewGamesHardlyMoveWeightsThatHaveLearnedFromMany() {
        assertThat(changeByOneRound(10_000_000)).isPositive().isLessThan(changeByOneRound(0) / 10);
    }

    @Test
    void newSamplesMoveWeightsByTheirShareOfTheEvidence() {
        float[] before = first.weights().rows();
        float[] whole = fitted(1).rows();
        float[] quarter = new float[before.length];
        for (int i = 0; i < before.length; i++) {
            quarter[i] = before[i] + (whole[i] - before[i]) / 4;
        }

        assertThat(whole).isNotEqualTo(before);
        assertThat(fitted(0.25).rows()).containsExactly(quarter, within(1e-6f));
    }

    @Test
    void fileThatIsNoCheckpointIsLeftAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "my notes");

        assertThatThrownBy(() -> Checkpoint.open(notes, features, ignored -> {}))
                .hasMessageContaining("not a checkpoint of russian");
        assertThat(notes).hasContent("my notes");
    }

    private Training.Plan briefly(String file) {
        return new Training.Plan(folder.resolve(file), Duration.ZERO, 2, 50, 1);
    }

    private Weights fitted(double novelty) {
        try (Workers workers = new Workers(1)) {
            return new Fitter(sight, first.weights(), workers)
                    .fit(List.of(sample), 5000, novelty, new SplittableRandom(1));
        }
    }

    private double changeByOneRound(long learnedFrom) {
        Training.Plan plan = briefly(learnedFrom + ".weights");
        Training.run(sight, new WeightsFile("russian", first.weights(), learnedFrom), plan, (elapsed, played) -> {});
        float[] before = first.weights().rows();
        float[] after = WeightsFile.read(plan.out()).weights().rows();
        return IntStream.range(0, before.length)
                .mapToDouble(i -> Math.abs(after[i] - before[i]))
                .max()
                .orElseThrow();
    }

    /** Returns weights that are all different, so that none can stand in for another unnoticed. */
    private static Weights shaken(Weights weights) {
        SplittableRandom random = new SplittableRandom(2);
        for (float[] part : weights.parts()) {
            for (int i = 0; i < part.length; i++) {
                part[i] += (float) random.nextGaussian(0, 0.1);
            }
        }
        return weights;
    }

    private double loss(Gradient judge, Weights weights) {
        double points = judge.predict(sample, weights);
        return -sample.points * Math.log(points) - (1 - sample.points) * Math.log(1 - points);
    }
}
