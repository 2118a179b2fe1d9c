package org.crownhead.engine.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.crownhead.engine.TestPlayers.VARIANTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.crownhead.engine.TestPlayers;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Network;
import org.crownhead.engine.eval.NetworkShape;
import org.crownhead.engine.eval.PairFeatureIndex;
import org.crownhead.engine.eval.Weights;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.game.Position;
import org.crownhead.spi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
    private static final NetworkShape SHAPE = new NetworkShape(16, 16);

    private final Features features = new Features(VARIANTS.get("russian"));
    private final PairFeatureIndex pairs = new PairFeatureIndex(features);
    private final WeightsFile first = new WeightsFile("russian", InitialWeights.of(pairs, SHAPE, 1), 0);
    private final Position<?> position =
            TestPlayers.game("russian", "B:Wa1,c3,Kh2:Bf6,h8").toPosition();
    private final TrainingSample sample =
            new TrainingSample(TrainingSample.toChars(features.of(position)), Side.BLACK, 0.25f);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"russian, 'B:Wa1,c3,Kh2:Bf6,h8'", "threecheck, 4k3/1q6/5n2/8/8/8/P7/R3K3 w - - 1+3 0 1"})
    void quantizedNetworkMatchesTheFloatOne(String id, String text) {
        PairFeatureIndex index = new PairFeatureIndex(new Features(VARIANTS.get(id)));
        Weights weights = perturbed(InitialWeights.of(index, SHAPE, 1));
        Position<?> evaluated = TestPlayers.game(id, text).toPosition();
        float points = new Gradient(index, SHAPE)
                .predict(
                        new TrainingSample(
                                TrainingSample.toChars(index.features().of(evaluated)),
                                evaluated.board().sideToMove(),
                                0),
                        weights);

        assertThat((double) new Network(index, weights, Map.of())
                        .newEvaluator(evaluated)
                        .score(1))
                .isCloseTo(Evaluation.SCALE * Math.log(points / (1 - points)), within(5.0));
    }

    @Test
    void gradientMatchesFiniteDifferences() {
        Weights weights = perturbed(first.weights());
        Gradient gradient = new Gradient(pairs, SHAPE);
        Gradient forwardOnly = new Gradient(pairs, SHAPE);
        gradient.add(sample, weights);

        for (int part = 0; part < weights.parts().size(); part++) {
            float[] values = weights.parts().get(part);
            float[] gradients = new float[values.length];
            for (int i = 0; i < values.length; i++) {
                float number = values[i];
                values[i] = number + 0.005f;
                double above = loss(forwardOnly, weights);
                values[i] = number - 0.005f;
                gradients[i] = (float) ((above - loss(forwardOnly, weights)) / 0.01);
                values[i] = number;
            }
            assertThat(gradient.gradients.parts().get(part)).containsExactly(gradients, within(0.001f));
        }
    }

    @Test
    void selfPlayAndFittingBeatTheUntrainedEvaluation() throws InterruptedException {
        PairFeatureIndex reversi = new PairFeatureIndex(new Features(VARIANTS.get("reversi")));
        SplittableRandom random = new SplittableRandom(1);
        Weights weights = InitialWeights.of(reversi, SHAPE, 1);
        try (TrainingThreads workers = new TrainingThreads(2)) {
            Fitter fitter = new Fitter(reversi, weights, workers);
            for (int generation = 0; generation < 4; generation++) {
                SelfPlay<?> selfPlay = new SelfPlay<>(
                        reversi.features(), new Network(reversi, weights, Map.of()), 10, Optional.empty(), random);
                List<TrainingSample> samples = new ArrayList<>();
                for (int game = 0; game < 200; game++) {
                    samples.addAll(selfPlay.playGame());
                }
                weights = fitter.fit(samples, 150_000, 1, random);
            }
        }
        Path file = folder.resolve("reversi.weights");
        new WeightsFile("reversi", weights, 0).write(file);

        assertThat(TestPlayers.score(
                        "reversi",
                        "alphabeta:depth=2,hash=1,eval=" + file,
                        "alphabeta:depth=2,hash=1,eval=material",
                        40))
                .isGreaterThan(0.7);
    }

    @Test
    void runResumesFromATruncatedCheckpoint() throws IOException, InterruptedException {
        Training.Plan plan = oneGeneration("r.weights");
        long played = train(first, plan);
        byte[] bytes = Files.readAllBytes(plan.checkpoint());
        Files.write(plan.checkpoint(), Arrays.copyOf(bytes, bytes.length - 1));

        List<TrainingSample> kept = new ArrayList<>();
        TrainingCheckpoint.open(plan.checkpoint(), features, kept::add).close();
        long total = train(first, plan);
        List<TrainingSample> all = new ArrayList<>();
        TrainingCheckpoint.open(plan.checkpoint(), features, all::add).close();

        assertThat(kept).hasSize((int) played - 1);
        assertThat(all).hasSize((int) total).hasSizeGreaterThan(kept.size());
        assertThat(WeightsFile.read(plan.out()).variant()).isEqualTo("russian");
    }

    @ParameterizedTest
    @CsvSource({"russian, 5000", "brazilian, 0"})
    void positionsOfTheSameVariantAreCountedOnceOverAllRuns(String origin, long inherited) throws InterruptedException {
        Training.Plan plan = oneGeneration("r.weights");
        train(new WeightsFile(origin, first.weights(), 5000), plan);
        long played = train(WeightsFile.read(plan.out()), plan);

        assertThat(WeightsFile.read(plan.out()).positions()).isEqualTo(inherited + played);
    }

    @Test
    void resumedRunFitsItsSamplesFromTheFirstWeightsAgain() throws InterruptedException {
        Training.Plan plan = oneGeneration("r.weights");
        train(first, plan);
        train(WeightsFile.read(plan.out()), plan);

        assertThat(WeightsFile.read(plan.start()).weights().hidden())
                .containsExactly(first.weights().hidden(), within(0.0002f))
                .isNotEqualTo(WeightsFile.read(plan.out()).weights().hidden());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 500})
    void whatTheCheckpointHasLostIsKeptInTheWeights(int bytesLeft) throws IOException, InterruptedException {
        Training.Plan plan = oneGeneration("r.weights");
        train(first, plan);
        WeightsFile learned = WeightsFile.read(plan.out());
        Files.write(plan.checkpoint(), Arrays.copyOf(Files.readAllBytes(plan.checkpoint()), bytesLeft));
        train(learned, plan);

        assertThat(WeightsFile.read(plan.start()).weights().hidden())
                .isEqualTo(learned.weights().hidden());
    }

    @Test
    void otherWeightsThanTheOutputStartTheCheckpointAnew() throws InterruptedException {
        Training.Plan plan = oneGeneration("r.weights");
        long played = train(first, plan);
        Weights other = perturbed(InitialWeights.of(pairs, SHAPE, 2));
        train(new WeightsFile("russian", other, played), plan);

        assertThat(WeightsFile.read(plan.start()).weights().hidden()).containsExactly(other.hidden(), within(0.0002f));
    }

    @Test
    void aFewGamesHardlyMoveWeightsThatHaveLearnedFromMany() throws InterruptedException {
        assertThat(changeByOneRound(10_000_000)).isPositive().isLessThan(changeByOneRound(0) / 10);
    }

    @Test
    void newSamplesMoveWeightsByTheirFractionOfTheData() {
        float[] before = first.weights().hidden();
        float[] whole = fitted(1).hidden();
        float[] quarter = new float[before.length];
        for (int i = 0; i < before.length; i++) {
            quarter[i] = before[i] + (whole[i] - before[i]) / 4;
        }

        assertThat(whole).isNotEqualTo(before);
        assertThat(fitted(0.25).hidden()).containsExactly(quarter, within(1e-6f));
    }

    @Test
    void widenedNetworkEvaluatesAsBefore() {
        Weights narrow = perturbed(first.weights());
        NetworkShape wide = new NetworkShape(48, SHAPE.phases());

        assertThat(new Gradient(pairs, wide).predict(sample, InitialWeights.grow(pairs, narrow, wide, 1)))
                .isCloseTo(new Gradient(pairs, SHAPE).predict(sample, narrow), within(0.01f));
    }

    @Test
    void runWidensWeightsAndKeepsTheirTunedNumbersButNeverNarrowsThem() throws InterruptedException {
        Path out = folder.resolve("r.weights");
        train(
                first.withSearchSettings(Map.of("futility-base", 77)),
                new Training.Plan(out, Duration.ZERO, 1, 50, OptionalInt.of(32), 1));
        WeightsFile widened = WeightsFile.read(out);

        assertThat(widened.weights().shape().width()).isEqualTo(32);
        assertThat(widened.searchSettings()).isEqualTo(Map.of("futility-base", 77));
        assertThatThrownBy(() -> train(widened, new Training.Plan(out, Duration.ZERO, 1, 50, OptionalInt.of(16), 1)))
                .hasMessageContaining("the starting weights have 32 hidden units");
    }

    @Test
    void fileThatIsNoCheckpointIsLeftAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "my notes");

        assertThatThrownBy(() -> TrainingCheckpoint.open(notes, features, ignored -> {}))
                .hasMessageContaining("not a checkpoint of russian");
        assertThat(notes).hasContent("my notes");
    }

    private long train(WeightsFile from, Training.Plan plan) throws InterruptedException {
        return Training.run(
                features.variant(),
                Optional.of(from),
                plan,
                new LocalSelfPlay(2, Optional.empty()),
                (elapsed, positions) -> {});
    }

    private Training.Plan oneGeneration(String file) {
        return new Training.Plan(folder.resolve(file), Duration.ZERO, 2, 50, OptionalInt.empty(), 1);
    }

    private Weights fitted(double newDataFraction) {
        try (TrainingThreads workers = new TrainingThreads(1)) {
            return new Fitter(pairs, first.weights(), workers)
                    .fit(List.of(sample), 5000, newDataFraction, new SplittableRandom(1));
        }
    }

    private double changeByOneRound(long learnedFrom) throws InterruptedException {
        Training.Plan plan = oneGeneration(learnedFrom + ".weights");
        train(new WeightsFile("russian", first.weights(), learnedFrom), plan);
        float[] before = first.weights().hidden();
        float[] after = WeightsFile.read(plan.out()).weights().hidden();
        return IntStream.range(0, before.length)
                .mapToDouble(i -> Math.abs(after[i] - before[i]))
                .max()
                .orElseThrow();
    }

    /** Adds noise to every weight, so that a wrong index cannot go unnoticed. */
    private static Weights perturbed(Weights weights) {
        SplittableRandom random = new SplittableRandom(2);
        for (float[] part : weights.parts()) {
            for (int i = 0; i < part.length; i++) {
                part[i] += (float) random.nextGaussian(0, 0.1);
            }
        }
        return weights;
    }

    private double loss(Gradient forwardOnly, Weights weights) {
        double points = forwardOnly.predict(sample, weights);
        return -sample.points * Math.log(points) - (1 - sample.points) * Math.log(1 - points);
    }
}
