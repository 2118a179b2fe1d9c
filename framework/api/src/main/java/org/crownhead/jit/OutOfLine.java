package org.crownhead.jit;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;

/**
 * Calls that the JIT compiler cannot inline, through a method handle that an instance field holds. The compiler has a
 * budget for each method, and a large callee would use up what its caller's small, hot ones need.
 */
public final class OutOfLine {
    private OutOfLine() {}

    /** Returns the handle of a virtual method that throws no checked exception. */
    public static MethodHandle find(Lookup lookup, Class<?> owner, String name, MethodType type) {
        try {
            return lookup.findVirtual(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(owner.getName() + " lacks " + name, e);
        }
    }

    /** Returns what such a handle has thrown, to be thrown again. An error is thrown at once. */
    public static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return (RuntimeException) thrown;
    }
}
