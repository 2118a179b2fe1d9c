package org.crownhead.arena.runner;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.crownhead.arbiter.TimeSource;

/** Time that stands still while the garbage collector has stopped this process, which is no player's fault. */
final class PauselessTime implements TimeSource {
    private final TimeSource real;
    private final LongSupplier pausedMillis;
    private final AtomicLong latest = new AtomicLong(Long.MIN_VALUE);

    PauselessTime(TimeSource real, LongSupplier pausedMillis) {
        this.real = real;
        this.pausedMillis = pausedMillis;
    }

    static PauselessTime ofThisProcess() {
        // Collectors that work beside the program report that work as cycles, apart from their pauses.
        List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> !collector.getName().endsWith("Cycles"))
                .toList();
        return new PauselessTime(TimeSource.SYSTEM, () -> {
            long millis = 0;
            for (int i = 0; i < collectors.size(); i++) {
                millis += collectors.get(i).getCollectionTime();
            }
            return millis;
        });
    }

    /** A pause may fall between the two readings, and is rounded, so the difference is kept from going back. */
    @Override
    public long nanos() {
        return latest.accumulateAndGet(
                real.nanos() - TimeUnit.MILLISECONDS.toNanos(pausedMillis.getAsLong()), Math::max);
    }
}
