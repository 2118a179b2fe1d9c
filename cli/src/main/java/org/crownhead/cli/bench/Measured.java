package org.crownhead.cli.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/**
 * The speed of some work, and what it allocated.
 *
 * @param perSecond the units of work done in a second
 * @param bytesEach the bytes allocated for each unit
 */
record Measured(double perSecond, double bytesEach) {
    /** Work that says how many units it did. */
    @FunctionalInterface
    interface Work {
        long run() throws InterruptedException;
    }

    static Measured of(Work work) throws InterruptedException {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long bytes = threads.getCurrentThreadAllocatedBytes();
        long began = System.nanoTime();
        long units = work.run();
        long nanos = Math.max(1, System.nanoTime() - began);
        return new Measured(
                units * 1e9 / nanos, (double) (threads.getCurrentThreadAllocatedBytes() - bytes) / Math.max(1, units));
    }
}
