package org.crownhead.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelTwinsTest {
    private static final int ROWS = 40;
    private static final int SLOTS = 11;

    @BeforeAll
    static void vectorModuleLoadsWithoutItsOption() {
        assertThat(ModuleLayer.boot().findModule("jdk.incubator.vector")).isEmpty();
        assertThat(VectorModule.IS_AVAILABLE).isTrue();
    }

    @Test
    void onlyPositiveUnitsCountEachByItsOwnWeight() {
        long one = 1 << InferenceKernel.ONE_BITS;
        long[] units = {(2 * one) | ((3 * one) << 16) | ((-one & 0xFFFF) << 32), 0, 0, one << 48};
        int[] output = {10, 1000, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 100};

        assertThat(new ScalarInference(16).activate(units, 0, 1, output)).isEqualTo((4 * 10 - 9 + 100) * one);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 32, 48, 64, 128})
    void inferenceIsEqualEvenWhereUnitsOverflow(int width) {
        assertEqualResults(new ScalarInference(width), VectorModule.inference(width), kernel -> {
            Random random = new Random(width);
            int words = width / PairWeights.UNITS_PER_WORD;
            int[] offsets = new int[SLOTS * PairWeights.PERSPECTIVES];
            int[] anchors = new int[SLOTS];
            for (int i = 0; i < offsets.length; i++) {
                offsets[i] = random.nextInt(ROWS / 2) * words - i % PairWeights.PERSPECTIVES;
                anchors[i % SLOTS] = random.nextInt(ROWS / 2) * words + random.nextInt(PairWeights.PERSPECTIVES);
            }
            PairWeights weights =
                    new PairWeights(random.longs((long) ROWS * words).toArray(), offsets);
            long[] units = new long[SLOTS * words];
            kernel.update(
                    weights,
                    anchors,
                    SLOTS - 1,
                    2,
                    5,
                    random.longs(units.length).toArray(),
                    units);
            kernel.refresh(weights, anchors[3], random.ints(SLOTS, 0, SLOTS).toArray(), SLOTS - 2, units, 3);
            return List.of(
                    units,
                    kernel.activate(units, 1, SLOTS - 2, random.ints(width).toArray()));
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 32, 48, 64, 128})
    void trainingIsEqualToTheLastBit(int width) {
        assertEqualResults(new ScalarTraining(width), VectorModule.training(width), kernel -> {
            Random random = new Random(width);
            float[] table = floats(random, ROWS * width);
            float[] units = floats(random, SLOTS * width);
            float[] sums = floats(random, width);
            int[] rows = random.ints(ROWS, 0, ROWS).toArray();
            kernel.gather(table, rows, 3, 30, units, 2);
            kernel.sumSquares(units, 1, 9, sums);
            kernel.multiply(units, 2, 10, floats(random, width));
            kernel.scatter(table, rows, 5, 35, units, 2);
            return List.of(table, units, sums);
        });
    }

    private static <K> void assertEqualResults(K scalar, K vector, Function<K, List<Object>> work) {
        assertThat(work.apply(vector)).containsExactlyElementsOf(work.apply(scalar));
    }

    private static float[] floats(Random random, int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = (float) random.nextGaussian();
        }
        return values;
    }
}
