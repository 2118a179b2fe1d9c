package org.crownhead.cluster;

import java.util.List;
import org.crownhead.annotation.Internal;
import org.crownhead.cluster.dispatch.RemoteSelfPlay;
import org.crownhead.cluster.dispatch.SelfPlayWorkload;
import org.crownhead.engine.train.SelfPlayRunner;
import org.crownhead.engine.train.TrainingSample;
import org.crownhead.game.Variant;

/** Plays a training's self-play games on a cluster's workers, which may join and leave at any time. */
@Internal
public final class ClusterSelfPlay implements SelfPlayRunner, AutoCloseable {
    private final ClientNode<Long, List<TrainingSample>> node;

    /** Joins a cluster to train one variant, waiting for as long as it has no worker. */
    public ClusterSelfPlay(ClusterFolder folder, Variant<?> variant, Notices notices) throws InterruptedException {
        this.node = new ClientNode<>(folder, new SelfPlayWorkload(variant), Integer.MAX_VALUE, notices);
    }

    @Override
    public void play(Generation generation, Collector collector) throws InterruptedException {
        RemoteSelfPlay.play(node.dispatcher, generation, collector);
    }

    @Override
    public void close() {
        node.close();
    }
}
