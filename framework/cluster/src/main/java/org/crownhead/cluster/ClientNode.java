package org.crownhead.cluster;

import java.net.InetAddress;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteException;
import org.apache.ignite.Ignition;
import org.crownhead.cluster.dispatch.Dispatcher;
import org.crownhead.cluster.dispatch.WorkerClient;
import org.crownhead.cluster.dispatch.WorkerLoads;
import org.crownhead.cluster.dispatch.Workload;
import org.crownhead.cluster.rpc.Causes;
import org.crownhead.exit.ExitHook;
import org.crownhead.text.BadInputException;

/** The node through which a match or a training has its games played. It plays none itself. */
final class ClientNode<O, R> implements AutoCloseable {
    final Dispatcher<O, R> dispatcher;

    private final TempFolder temp;
    private final Ignite node;

    /** Ctrl-C ends a training without closing its node. */
    private final ExitHook cleanup;

    /**
     * Joins a cluster, waiting for as long as it has no worker.
     *
     * @param maxConcurrency a limit on concurrent games, in addition to the workers' own
     * @throws BadInputException if its workers have other keys
     */
    ClientNode(ClusterFolder folder, Workload<O, R> workload, int maxConcurrency, Notices notices)
            throws InterruptedException {
        InetAddress local = new TlsProbe(folder, notices).await();
        this.temp = TempFolder.create();
        try {
            WorkerLoads loads = new WorkerLoads();
            this.node = Ignition.start(new NodeConfiguration(folder, local, temp.path(), notices).forClient(loads));
            this.dispatcher = new Dispatcher<>(
                    new WorkerClient(node, loads), workload, maxConcurrency, notices.notes(), notices.warnings());
        } catch (IgniteException | LinkageError e) {
            temp.close();
            throw new BadInputException("cannot join the cluster: " + Causes.describe(e), e);
        }
        this.cleanup = new ExitHook("cluster cleanup", temp::close);
        cleanup.set();
    }

    /** Leaves the cluster, which makes every worker abort this node's games. */
    @Override
    public void close() {
        try (temp) {
            cleanup.clear();
            dispatcher.close();
            Ignition.stop(node.name(), true);
        }
    }
}
