package org.crownhead.kernel;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The fastest kernels for one width. Until the JIT has compiled it, the Vector API is a hundred times slower than plain
 * Java, so the scalar kernels serve while a background thread warms it up. As their results are equal, the change may
 * come in the middle of a search.
 */
public final class Kernels {
    /** A network's width is a multiple of this, the 16-bit units of a 256-bit vector. */
    public static final int WIDTH_STEP = 16;

    private static final Map<Integer, Kernels> BY_WIDTH = new ConcurrentHashMap<>();

    private volatile InferenceKernel inference;
    private volatile TrainingKernel training;

    private Kernels(int width) {
        inference = new ScalarInference(width);
        training = new ScalarTraining(width);
    }

    /** Returns the kernels of a width. Unless that is a multiple of {@link #WIDTH_STEP}, they serve only for training. */
    public static Kernels of(int width) {
        return BY_WIDTH.computeIfAbsent(width, Kernels::start);
    }

    public InferenceKernel inference() {
        return inference;
    }

    public TrainingKernel training() {
        return training;
    }

    private static Kernels start(int width) {
        Kernels kernels = new Kernels(width);
        if (width % WIDTH_STEP == 0) {
            Thread thread = new Thread(() -> kernels.vectorize(width), "kernel warm-up");
            thread.setDaemon(true);
            thread.start();
        }
        return kernels;
    }

    private void vectorize(int width) {
        if (!VectorModule.IS_AVAILABLE) {
            return;
        }
        InferenceKernel vector = VectorModule.inference(width);
        try {
            if (new KernelWarmUp(width).overtakes(vector, inference)) {
                inference = vector;
                training = VectorModule.training(width);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
