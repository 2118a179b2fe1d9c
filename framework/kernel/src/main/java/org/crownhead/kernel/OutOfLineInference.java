package org.crownhead.kernel;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.crownhead.jit.OutOfLine;

/** Keeps a vector kernel {@link OutOfLine}. Inlined into the search, it may exceed the JIT's budget and allocate. */
final class OutOfLineInference implements InferenceKernel {
    private final MethodHandle update;
    private final MethodHandle refresh;
    private final MethodHandle activate;

    OutOfLineInference(InferenceKernel kernel) {
        update = bind(
                kernel,
                "update",
                MethodType.methodType(
                        void.class,
                        PairWeights.class,
                        int[].class,
                        int.class,
                        int.class,
                        int.class,
                        long[].class,
                        long[].class));
        refresh = bind(
                kernel,
                "refresh",
                MethodType.methodType(
                        void.class, PairWeights.class, int.class, int[].class, int.class, long[].class, int.class));
        activate = bind(
                kernel, "activate", MethodType.methodType(int.class, long[].class, int.class, int.class, int[].class));
    }

    @Override
    public void update(PairWeights weights, int[] anchors, int count, int removed, int added, long[] from, long[] to) {
        try {
            update.invokeExact(weights, anchors, count, removed, added, from, to);
        } catch (Throwable thrown) {
            throw OutOfLine.unchecked(thrown);
        }
    }

    @Override
    public void refresh(PairWeights weights, int anchor, int[] features, int count, long[] units, int slot) {
        try {
            refresh.invokeExact(weights, anchor, features, count, units, slot);
        } catch (Throwable thrown) {
            throw OutOfLine.unchecked(thrown);
        }
    }

    @Override
    public int activate(long[] units, int first, int end, int[] output) {
        try {
            return (int) activate.invokeExact(units, first, end, output);
        } catch (Throwable thrown) {
            throw OutOfLine.unchecked(thrown);
        }
    }

    private static MethodHandle bind(InferenceKernel kernel, String name, MethodType type) {
        return OutOfLine.find(MethodHandles.lookup(), InferenceKernel.class, name, type)
                .bindTo(kernel);
    }
}
