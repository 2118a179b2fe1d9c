package org.crownhead.kernel;

import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Runs a vector kernel on dummy data until the JIT has made it faster than its scalar twin. */
final class KernelWarmUp {
    /** The pauses grow, to an hour in all: on a busy machine the compiler may long have hotter methods to do first. */
    private static final int ROUNDS = 250;

    private static final double PAUSE_GROWTH = 1.05;

    private static final int CALLS_PER_ROUND = 512;
    /** The calls take every number of slots below this, so that the compiled code expects each. */
    private static final int SLOTS = 16;

    private final List<ObjIntConsumer<InferenceKernel>> loops;

    KernelWarmUp(int width) {
        long[] units = new long[SLOTS * width / PairWeights.UNITS_PER_WORD];
        int[] zeros = new int[Math.max(width, SLOTS)];
        PairWeights weights = new PairWeights(units.clone(), zeros);
        loops = List.of(
                (kernel, slots) -> kernel.update(weights, zeros, slots, 0, 0, units, units),
                (kernel, slots) -> kernel.refresh(weights, 0, zeros, slots, units, 0),
                (kernel, slots) -> units[0] = kernel.activate(units, 0, slots, zeros));
    }

    /** Returns whether the vector kernel has become the faster. It never does without the optimising compiler. */
    boolean overtakes(InferenceKernel vector, InferenceKernel scalar) throws InterruptedException {
        long[] bestVector = new long[loops.size()];
        Arrays.fill(bestVector, Long.MAX_VALUE);
        long[] bestScalar = bestVector.clone();
        for (int round = 0; round < ROUNDS; round++) {
            for (int loop = 0; loop < loops.size(); loop++) {
                bestVector[loop] = Math.min(bestVector[loop], nanos(loops.get(loop), vector));
                bestScalar[loop] = Math.min(bestScalar[loop], nanos(loops.get(loop), scalar));
            }
            if (Arrays.stream(bestVector).sum() < Arrays.stream(bestScalar).sum()) {
                return true;
            }
            Thread.sleep((long) Math.pow(PAUSE_GROWTH, round));
        }
        return false;
    }

    private static long nanos(ObjIntConsumer<InferenceKernel> loop, InferenceKernel kernel) {
        long start = System.nanoTime();
        for (int call = 0; call < CALLS_PER_ROUND; call++) {
            loop.accept(kernel, call % SLOTS);
        }
        return System.nanoTime() - start;
    }
}
