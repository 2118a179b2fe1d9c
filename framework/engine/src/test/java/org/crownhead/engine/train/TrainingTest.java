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
import org.crownhead.engine.Sparring;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Network;
import org.crownhead.engine.eval.Weights;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.game.Position;
import org.crownhead.spi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    private final Features features = new Features(VARIANTS.get("russian"));
    private final Weights first = FirstWeights.of(features, 8, 1);
    private final Position<?> position =
            Sparring.game("russian", "B:Wa1,c3,Kh2:Bf6,h8").toPosition();
    private final Sample sample = new Sample(SelfPlay.narrow(features.of(position)), Side.BLACK, 0.25f);

    @TempDir
    private Path folder;

    @Test
    void searchSeesTheNetworkThatFittingSees() {
        float points = new Gradient(features, 8).predict(sample, first);

        assertThat((double) new Network(features, first).follow(position).score(1))
                .isCloseTo(Evaluation.SCALE * Math.log(points / (1 - points)), within(4.0));
    }

    @Test
    void slopesAreThoseOfTheLoss() {
        Gradient gradient = new Gradient(features, 8);
        gradient.add(sample, first);

        for (int row : new int[] {sample.features[0], first.inputs(), first.inputs() + 1, first.inputs() + 2}) {
            for (int lane = 0; lane <= first.hidden(); lane++) {
                double slope = (lossWith(row, lane, 0.01f) - lossWith(row, lane, -0.01f)) / 0.02;
                assertThat((double) gradient.slopes.rows()[row][lane]).isCloseTo(slope, within(0.001));
            }
        }
    }

    @Test
    void selfPlayAndFittingBeatTheUntrainedEvaluation() throws InterruptedException {
        Features reversi = new Features(VARIANTS.get("reversi"));
        SplittableRandom random = new SplittableRandom(1);
        Weights weights = FirstWeights.of(reversi, 4, 1);
        try (Workers workers = new Workers(2)) {
            Fitter fitter = new Fitter(reversi, weights, workers);
            for (int generation = 0; generation < 4; generation++) {
                SelfPlay selfPlay = new SelfPlay(reversi, new Network(reversi, weights), 10, random);
                List<Sample> samples = new ArrayList<>();
                for (int game = 0; game < 200; game++) {
                    samples.addAll(selfPlay.playGame());
                }
                weights = fitter.fit(samples, 150_000, random);
            }
        }
        Path file = folder.resolve("reversi.weights");
        new WeightsFile("reversi", weights).write(file);

        assertThat(Sparring.score(
                        "reversi",
                        "alphabeta:depth=2,hash=1,eval=" + file,
                        "alphabeta:depth=2,hash=1,eval=material",
                        40))
                .isGreaterThan(0.7);
    }

    @Test
    void secondRunGoesOnFromTheFirstEvenAfterATornWrite() throws IOException {
        Training.Plan plan = new Training.Plan(folder.resolve("r.weights"), Duration.ZERO, 2, 50, 1);
        long played = Training.run(features, first, plan, (elapsed, positions) -> {});
        byte[] bytes = Files.readAllBytes(plan.checkpoint());
        Files.write(plan.checkpoint(), Arrays.copyOf(bytes, bytes.length - 1));

        List<Sample> kept = new ArrayList<>();
        Checkpoint.open(plan.checkpoint(), features, kept::add).close();
        long total = Training.run(features, first, plan, (elapsed, positions) -> {});
        List<Sample> all = new ArrayList<>();
        Checkpoint.open(plan.checkpoint(), features, all::add).close();

        assertThat(kept).hasSize((int) played - 1);
        assertThat(all).hasSize((int) total).hasSizeGreaterThan(kept.size());
        assertThat(WeightsFile.read(plan.out()).variant()).isEqualTo("russian");
    }

    @Test
    void fileThatIsNoCheckpointIsLeftAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "my notes");

        assertThatThrownBy(() -> Checkpoint.open(notes, features, ignored -> {}))
                .hasMessageContaining("not a checkpoint of russian");
        assertThat(notes).hasContent("my notes");
    }

    private double lossWith(int row, int lane, float change) {
        Weights changed = first.withInputs(first.inputs());
        changed.rows()[row][lane] += change;
        double points = new Gradient(features, 8).predict(sample, changed);
        return -sample.points * Math.log(points) - (1 - sample.points) * Math.log(1 - points);
    }
}
