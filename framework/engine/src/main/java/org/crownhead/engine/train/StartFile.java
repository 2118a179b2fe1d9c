package org.crownhead.engine.train;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.crownhead.engine.eval.Weights;
import org.crownhead.engine.eval.WeightsFile;

/**
 * Keeps the weights with which a checkpoint began. Weight decay pulls towards the starting weights, so a run that
 * resumed from weights already fitted to its samples would fit their noise a second time.
 */
final class StartFile {
    private final Path file;
    private final Path out;

    StartFile(Training.Plan plan) {
        this.file = plan.start();
        this.out = plan.out();
    }

    /**
     * Returns the stored weights if the given ones are the run's own output, and have learned nothing since then that the
     * checkpoint lacks. Otherwise returns the given ones.
     *
     * @param positions the number of samples in the checkpoint
     */
    Weights orElse(WeightsFile given, long positions) {
        if (positions == 0 || !Files.exists(file) || !isOutput(given)) {
            return given.weights();
        }
        WeightsFile stored = WeightsFile.read(file);
        long learnedSince = given.positions() - stored.positions();
        boolean ledToThem = stored.variant().equals(given.variant())
                && stored.weights().shape().equals(given.weights().shape())
                && learnedSince >= 0
                && learnedSince <= positions;
        return (ledToThem ? stored : given).weights();
    }

    void write(WeightsFile start) {
        start.write(file);
    }

    private boolean isOutput(WeightsFile given) {
        return Files.exists(out) && Arrays.equals(WeightsFile.read(out).toBytes(), given.toBytes());
    }
}
