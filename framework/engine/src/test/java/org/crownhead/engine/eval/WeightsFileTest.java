package org.crownhead.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.crownhead.engine.TestPlayers.VARIANTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.crownhead.text.BadInputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeightsFileTest {
    private static final int VERSION_BYTE = 21;

    private final Features russian = new Features(VARIANTS.get("russian"));
    private final Weights weights = EvaluationTest.randomWeights(russian);
    private Path file;
    private byte[] bytes;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        file = folder.resolve("r.weights");
        new WeightsFile("russian", weights, 5_000_000_000L)
                .withSearchSettings(Map.of("futility-base", 77))
                .write(file);
        bytes = Files.readAllBytes(file);
    }

    @Test
    void weightsReadBack() {
        WeightsFile read = WeightsFile.read(file);

        assertThat(read.variant()).isEqualTo("russian");
        assertThat(read.positions()).isEqualTo(5_000_000_000L);
        assertThat(read.searchSettings()).isEqualTo(Map.of("futility-base", 77));
        assertThat(read.weights().shape()).isEqualTo(weights.shape());
        for (int part = 0; part < weights.parts().size(); part++) {
            assertThat(read.weights().parts().get(part))
                    .containsExactly(weights.parts().get(part), within(0.0002f));
        }
    }

    @Test
    void weightsOfAnotherVariantAreRefusedThoughTheyWouldFit() {
        assertThatThrownBy(() -> WeightsFile.read(file).network(VARIANTS.get("brazilian"), "r.weights"))
                .hasMessage("r.weights: these weights are for russian, not brazilian");
    }

    @Test
    void weightsOfAnotherBoardAreRefused() {
        assertThatThrownBy(() -> new WeightsFile("russian", new Weights(10, 10, weights.shape()), 0)
                        .network(russian.variant(), "r.weights"))
                .hasMessageContaining("another board");
    }

    @ParameterizedTest
    @ValueSource(ints = {23, 31, 39, 43, 500})
    void changedByteIsNoticed(int at) throws IOException {
        bytes[at] ^= 1;

        assertRefused(bytes, "damaged");
    }

    @ParameterizedTest
    @ValueSource(ints = {18, 20, 22, 30, 500})
    void fileCutShortIsNoticed(int length) throws IOException {
        assertRefused(Arrays.copyOf(bytes, length), "damaged");
    }

    @Test
    void laterFormatIsNamed() throws IOException {
        bytes[VERSION_BYTE] = 4;

        assertRefused(bytes, "format 4");
    }

    @Test
    void laterHeaderIsNamed() throws IOException {
        bytes[VERSION_BYTE - 2] = 2;

        assertRefused(bytes, "format 3.2");
    }

    @Test
    void otherFileIsNoWeightsFile() throws IOException {
        assertRefused(new byte[0], "not a weights file");
    }

    private void assertRefused(byte[] contents, String message) throws IOException {
        Files.write(file, contents);
        assertThatThrownBy(() -> WeightsFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(file.toString(), message);
    }
}
