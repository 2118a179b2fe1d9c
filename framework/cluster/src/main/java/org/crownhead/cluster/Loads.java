package org.crownhead.cluster;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.compute.ComputeJob;

/** Counts the jobs that a match has at each worker. Thread-safe. */
final class Loads {
    private final IdentityHashMap<ComputeJob, UUID> places = new IdentityHashMap<>();
    private final Map<UUID, Integer> loads = new HashMap<>();

    /** Gives a job to the least busy of some workers, taking it from any that had it. */
    synchronized ClusterNode place(ComputeJob job, List<ClusterNode> workers) {
        release(job);
        ClusterNode chosen = Collections.min(workers, Comparator.comparingDouble(this::busyness));
        places.put(job, chosen.id());
        loads.merge(chosen.id(), 1, Integer::sum);
        return chosen;
    }

    /** Forgets a job that has ended, in whatever way. */
    synchronized void release(ComputeJob job) {
        UUID place = places.remove(job);
        if (place != null) {
            loads.computeIfPresent(place, (worker, load) -> load == 1 ? null : load - 1);
        }
    }

    private double busyness(ClusterNode worker) {
        return (double) loads.getOrDefault(worker.id(), 0) / Badge.of(worker).slots();
    }
}
