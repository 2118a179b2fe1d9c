package org.crownhead.cluster.dispatch;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteClientDisconnectedException;
import org.apache.ignite.IgniteCompute;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.cluster.ClusterTopologyException;
import org.apache.ignite.compute.ComputeJob;
import org.crownhead.cluster.rpc.Causes;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.cluster.rpc.MessageCodec;
import org.crownhead.cluster.rpc.RemoteCallTask;

/** Lists a cluster's workers and makes remote calls to them. */
public final class WorkerClient {
    private final Ignite node;
    private final WorkerLoads loads;

    public WorkerClient(Ignite node, WorkerLoads loads) {
        this.node = node;
        this.loads = loads;
    }

    /** Returns whether a call failed only because its workers left the cluster. */
    static boolean isWorkerLoss(Throwable failure) {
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

    /** Sends a request to the least loaded of the given workers. */
    CompletableFuture<Message> call(Collection<ClusterNode> workers, Message request) {
        ComputeJob job = RemoteCallTask.job(request);
        CompletableFuture<String> response = new CompletableFuture<>();
        try {
            IgniteCompute compute = node.compute(node.cluster().forNodes(workers));
            (request instanceof Message.Batch ? compute.withExecutor(RemoteCallTask.GAME_EXECUTOR) : compute)
                    .executeAsync(new RemoteCallTask(), job)
                    .listen(done -> {
                        try {
                            response.complete(done.get());
                        } catch (RuntimeException e) {
                            response.completeExceptionally(e);
                        }
                    });
        } catch (RuntimeException e) {
            response.completeExceptionally(e);
        }
        return response.whenComplete((text, failure) -> loads.release(job)).thenApply(MessageCodec::read);
    }
}
