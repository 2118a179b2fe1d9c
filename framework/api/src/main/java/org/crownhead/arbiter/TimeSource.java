package org.crownhead.arbiter;

/** Tells an arbiter how much time has passed. It may be asked from any thread. */
@FunctionalInterface
public interface TimeSource {
    /** Real time. */
    TimeSource SYSTEM = System::nanoTime;

    /** Returns the nanoseconds since some fixed moment. They never decrease. */
    long nanos();
}
