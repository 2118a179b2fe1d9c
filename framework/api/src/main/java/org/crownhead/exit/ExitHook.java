package org.crownhead.exit;

/** Work that is done if the program exits while the hook is set. Unlike the JDK's, it may be used during that exit. */
public final class ExitHook {
    private final Thread thread;

    /** Creates a hook that is not set yet, and whose thread has a name. */
    public ExitHook(String name, Runnable work) {
        thread = new Thread(work, name);
    }

    /** Sets the hook, and returns false if it is too late for that because the program is exiting. */
    public boolean set() {
        try {
            Runtime.getRuntime().addShutdownHook(thread);
            return true;
        } catch (IllegalStateException exiting) {
            return false;
        }
    }

    /** Clears the hook, unless it is not set or the program is exiting. */
    public void clear() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException exiting) {
            // The work has begun, and cannot be called off.
        }
    }
}
