package org.crownhead.cluster;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteException;
import org.apache.ignite.Ignition;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;

/** Has a match's games played by a cluster's workers, who may come and go. This machine plays none. */
public final class ClusterRunner implements GameRunner {
    private final Variants variants;
    private final int mostAtOnce;
    private final Scratch scratch;
    private final Ignite node;
    private final Dispatcher dispatcher;
    private final Map<String, Edition> editions = new HashMap<>();
    private final Map<String, String> travelling = new HashMap<>();

    private ClusterRunner(ClusterFolder folder, InetAddress own, Variants variants, int mostAtOnce, Notices notices) {
        this.variants = variants;
        this.mostAtOnce = mostAtOnce;
        this.scratch = Scratch.create();
        try {
            Loads loads = new Loads();
            this.node = Ignition.start(new NodeConfiguration(folder, own, scratch.path(), notices).forMatch(loads));
            this.dispatcher = new Dispatcher(new Courier(node, loads), notices);
        } catch (IgniteException | LinkageError e) {
            scratch.close();
            throw new BadInputException("cannot join the cluster: " + Causes.describe(e), e);
        }
    }

    /**
     * Joins a cluster, waiting for as long as it has no worker.
     *
     * @param mostAtOnce a limit on the games under way, beside that of the workers' own concurrency
     * @throws BadInputException if its workers have other keys
     */
    public static GameRunner join(ClusterFolder folder, Variants variants, int mostAtOnce, Notices notices)
            throws InterruptedException {
        return new ClusterRunner(folder, new Scout(folder, notices).await(), variants, mostAtOnce, notices);
    }

    /** Refuses the player only if no worker can play it. One that cannot is left out, now or whenever it joins. */
    @Override
    public void check(String player, String variant, Conditions conditions) throws InterruptedException {
        Edition edition = editions.computeIfAbsent(variant, id -> Edition.of(variants.get(id)));
        dispatcher.require(new Message.Trial(forTravel(player), edition, conditions));
    }

    @Override
    public int capacity() {
        return Math.min(mostAtOnce, dispatcher.slots());
    }

    @Override
    public void start(GameOrder order, Inbox inbox) {
        dispatcher.start(Booth.recast(order, this::forTravel), inbox);
    }

    /** Leaves the cluster, at which every worker abandons this match's games. */
    @Override
    public void close() {
        try (scratch) {
            dispatcher.close();
            Ignition.stop(node.name(), true);
        }
    }

    private String forTravel(String player) {
        return travelling.computeIfAbsent(
                player, text -> WeightsShelf.byContent(PlayerSpec.parse(text)).toString());
    }
}
