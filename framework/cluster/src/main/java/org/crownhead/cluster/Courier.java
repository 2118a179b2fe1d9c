package org.crownhead.cluster;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteClientDisconnectedException;
import org.apache.ignite.IgniteCompute;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.cluster.ClusterTopologyException;
import org.apache.ignite.compute.ComputeJob;

/** A match's view of the grid: which workers are there, and a way to ask one of them something. */
final class Courier {
    private final Ignite node;
    private final Loads loads;

    Courier(Ignite node, Loads loads) {
        this.node = node;
        this.loads = loads;
    }

    /** Returns whether a question failed only because the workers that could have answered it have left. */
    static boolean isDeparture(Throwable failure) {
        return Causes.find(failure, ClusterTopologyException.class).isPresent()
                || Causes.find(failure, IgniteClientDisconnectedException.class).isPresent();
    }

    Collection<ClusterNode> workers() {
        try {
            return node.cluster().forServers().nodes();
        } catch (IgniteClientDisconnectedException e) {
            return List.of();
        }
    }

    /** Asks whichever of some workers is least busy. */
    CompletableFuture<Message> ask(Collection<ClusterNode> workers, Message question) {
        ComputeJob job = Errand.job(question);
        CompletableFuture<String> answer = new CompletableFuture<>();
        try {
            IgniteCompute grid = node.compute(node.cluster().forNodes(workers));
            (question instanceof Message.Play ? grid.withExecutor(NodeConfiguration.GAME_THREADS) : grid)
                    .executeAsync(new Errand(), job)
                    .listen(done -> {
                        try {
                            answer.complete(done.get());
                        } catch (RuntimeException e) {
                            answer.completeExceptionally(e);
                        }
                    });
        } catch (RuntimeException e) {
            answer.completeExceptionally(e);
        }
        return answer.whenComplete((text, failure) -> loads.release(job)).thenApply(Wire::read);
    }
}
