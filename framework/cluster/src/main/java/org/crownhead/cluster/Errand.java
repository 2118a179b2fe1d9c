package org.crownhead.cluster;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.apache.ignite.Ignite;
import org.apache.ignite.compute.ComputeExecutionRejectedException;
import org.apache.ignite.compute.ComputeJob;
import org.apache.ignite.compute.ComputeJobAdapter;
import org.apache.ignite.compute.ComputeJobResult;
import org.apache.ignite.compute.ComputeTaskSession;
import org.apache.ignite.compute.ComputeTaskSplitAdapter;
import org.apache.ignite.resources.IgniteInstanceResource;
import org.apache.ignite.resources.TaskSessionResource;

/** Ignite's task of taking one message to a worker and bringing back its answer. If it leaves, another is asked. */
final class Errand extends ComputeTaskSplitAdapter<ComputeJob, String> {
    static ComputeJob job(Message question) {
        return new Job(Wire.write(question));
    }

    /** Returns a worker's workshop. It is a promise, as a job may come before the node has finished starting. */
    static CompletableFuture<Workshop> workshopOf(Ignite node) {
        return node.cluster()
                .<String, CompletableFuture<Workshop>>nodeLocalMap()
                .computeIfAbsent(Workshop.class.getName(), key -> new CompletableFuture<>());
    }

    @Override
    protected List<ComputeJob> split(int workers, ComputeJob job) {
        return List.of(job);
    }

    @Override
    public String reduce(List<ComputeJobResult> results) {
        return results.get(0).getData();
    }

    @SuppressWarnings("NullAway.Init") // Ignite injects the resources.
    private static final class Job extends ComputeJobAdapter {
        private static final long serialVersionUID = 1;

        private final String question;

        @IgniteInstanceResource
        private transient Ignite node;

        @TaskSessionResource
        private transient ComputeTaskSession session;

        Job(String question) {
            this.question = question;
        }

        @Override
        public String execute() {
            try {
                return Wire.write(workshopOf(node).join().answer(session.getTaskNodeId(), Wire.read(question)));
            } catch (InterruptedException | CancellationException e) {
                throw new ComputeExecutionRejectedException("the worker or the match is leaving");
            }
        }
    }
}
