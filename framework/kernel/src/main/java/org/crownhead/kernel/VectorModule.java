package org.crownhead.kernel;

import java.lang.invoke.MethodHandles;
import org.crownhead.jit.ClassCopies;

/** Finds the JDK's incubating Vector API, and makes the kernels that use it. */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    static final boolean IS_AVAILABLE = ModuleLayer.boot().findModule(NAME).isPresent() || load();

    private VectorModule() {}

    static InferenceKernel inference(int width) {
        return new OutOfLineInference(
                (InferenceKernel) ClassCopies.instantiate(MethodHandles.lookup(), VectorInference.class, width));
    }

    static TrainingKernel training(int width) {
        return (TrainingKernel) ClassCopies.instantiate(MethodHandles.lookup(), VectorTraining.class, width);
    }

    /**
     * Loads the module as the JDK loads those of its agents, which the manifest of crownhead.jar permits. The option
     * {@code --add-modules} would print a warning at every start, and slow the commands that never search.
     *
     * <p>The kernels are then the module's only users, and their indices come from tables that were sized with the
     * network. So its checks of them are switched off, which makes a search a tenth faster.
     */
    private static boolean load() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
            System.setProperty(NAME + ".VECTOR_ACCESS_OOB_CHECK", "0");
            return true;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
