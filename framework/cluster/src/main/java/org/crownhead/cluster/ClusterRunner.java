package org.crownhead.cluster;

import java.util.HashMap;
import java.util.Map;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.cluster.dispatch.MatchWorkload;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.cluster.rpc.VariantFingerprint;
import org.crownhead.cluster.worker.WeightsStore;
import org.crownhead.cluster.worker.WorkerSession;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;

/** Runs a match's games on a cluster's workers, which may join and leave at any time. This node plays none. */
public final class ClusterRunner implements GameRunner {
    private final Variants variants;
    private final ClientNode<GameOrder, GameResult> node;
    private final Map<String, VariantFingerprint> fingerprints = new HashMap<>();

    /** Each {@code eval} is hashed once, so a file that is replaced in mid-match changes no game. */
    private final Map<String, String> weightsReferences = new HashMap<>();

    private ClusterRunner(ClientNode<GameOrder, GameResult> node, Variants variants) {
        this.node = node;
        this.variants = variants;
    }

    /**
     * Joins a cluster, waiting for as long as it has no worker.
     *
     * @param maxConcurrency a limit on concurrent games, in addition to the workers' own
     * @throws BadInputException if its workers have other keys
     */
    public static GameRunner join(ClusterFolder folder, Variants variants, int maxConcurrency, Notices notices)
            throws InterruptedException {
        return new ClusterRunner(new ClientNode<>(folder, new MatchWorkload(), maxConcurrency, notices), variants);
    }

    /** Fails only if no worker can create the player. A worker that cannot is excluded, now or when it joins. */
    @Override
    public void check(String player, String variant, Conditions conditions) throws InterruptedException {
        VariantFingerprint fingerprint =
                fingerprints.computeIfAbsent(variant, id -> VariantFingerprint.of(variants.get(id)));
        node.dispatcher.addCheck(new Message.Check(remoteSpec(player), fingerprint, conditions));
    }

    @Override
    public int capacity() {
        return node.dispatcher.capacity();
    }

    @Override
    public void start(GameOrder order, Inbox inbox) {
        node.dispatcher.start(WorkerSession.mapPlayers(order, this::remoteSpec), inbox::finished, inbox::failed);
    }

    /** Leaves the cluster, which makes every worker abort this match's games. */
    @Override
    public void close() {
        node.close();
    }

    private String remoteSpec(String player) {
        return WeightsStore.withWeights(
                        PlayerSpec.parse(player),
                        eval -> weightsReferences.computeIfAbsent(eval, name -> WeightsStore.reference(name, variants)))
                .toString();
    }
}
