package org.crownhead.cluster;

import java.util.List;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.compute.ComputeJob;
import org.apache.ignite.compute.ComputeTaskSession;
import org.apache.ignite.spi.IgniteSpiAdapter;
import org.apache.ignite.spi.IgniteSpiMultipleInstancesSupport;
import org.apache.ignite.spi.loadbalancing.LoadBalancingSpi;
import org.jspecify.annotations.Nullable;

/**
 * Has Ignite send each job, new or failed over, to the worker that is least busy for its size. Ignite's own balancers go
 * by turns or by chance, which would queue a game behind a long one while another worker stands idle.
 */
@IgniteSpiMultipleInstancesSupport(true)
final class Balancer extends IgniteSpiAdapter implements LoadBalancingSpi {
    private final Loads loads;

    Balancer(Loads loads) {
        this.loads = loads;
    }

    @Override
    public ClusterNode getBalancedNode(ComputeTaskSession session, List<ClusterNode> workers, ComputeJob job) {
        return loads.place(job, workers);
    }

    @Override
    public void spiStart(@Nullable String instanceName) {}

    @Override
    public void spiStop() {}
}
