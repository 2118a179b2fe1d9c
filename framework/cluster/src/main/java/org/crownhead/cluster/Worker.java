package org.crownhead.cluster;

import java.net.BindException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteException;
import org.apache.ignite.Ignition;
import org.apache.ignite.events.DiscoveryEvent;
import org.apache.ignite.events.EventType;
import org.apache.ignite.lifecycle.LifecycleEventType;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.player.Players;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/** Lends this machine to the matches of a cluster. */
public final class Worker {
    /**
     * What a worker offers.
     *
     * @param variants the variants that it plays
     * @param players the kinds of player that it creates
     * @param concurrency how many games it plays at once
     * @param listen its {@code HOST:PORT}, or null for the first of the cluster's hosts that is free on this machine
     * @param name the name that its games record, or null for its address
     */
    public record Offer(
            Variants variants,
            Players players,
            int concurrency,
            @Nullable String listen,
            @Nullable String name) {}

    private final ClusterFolder folder;
    private final Offer offer;
    private final Notices notices;
    private final CountDownLatch ending = new CountDownLatch(1);
    private volatile boolean isStopped;

    public Worker(ClusterFolder folder, Offer offer, Notices notices) {
        this.folder = folder;
        this.offer = offer;
        this.notices = notices;
    }

    /**
     * Joins the cluster, calls {@code onJoining}, and plays games until {@link #stop} is called. Call it once.
     *
     * @throws BadInputException if it cannot join, or is cut off later
     */
    public void run(Runnable onJoining) throws InterruptedException {
        List<Address> hosts = folder.settings().hosts();
        List<Address> choices = offer.listen() == null ? hosts : List.of(Address.parse(offer.listen()));
        for (Address address : choices) {
            if (address.isVacant()) {
                Scout scout = new Scout(folder, notices);
                // Only a listed host may be the first: nobody would find a cluster that began elsewhere.
                if (hosts.contains(address)) {
                    scout.look();
                } else {
                    scout.awaitUntil(ending);
                }
                if (isStopped || runAt(address, onJoining)) {
                    return;
                }
            }
        }
        throw new BadInputException("cannot listen at "
                + (offer.listen() == null ? "any of " + folder.settings().hostList() : offer.listen())
                + ": a worker needs an address of this machine, with its port and the one 100 above it free;"
                + " give one as --listen HOST:PORT");
    }

    /** Makes {@link #run} hand its games back to the cluster, leave, and return. Any thread may call it. */
    public void stop() {
        isStopped = true;
        ending.countDown();
    }

    /** Returns false if another worker of this machine took the address first. */
    private boolean runAt(Address address, Runnable onJoining) throws InterruptedException {
        Badge badge = new Badge(
                Objects.requireNonNullElse(offer.name(), address.toString()), Badge.OWN_VERSION, offer.concurrency());
        try (Scratch scratch = Scratch.create()) {
            Optional<Ignite> started = start(address, badge, scratch);
            if (started.isEmpty()) {
                return false;
            }
            Ignite node = started.get();
            try (Workshop workshop = workshop(node, badge, scratch)) {
                Errand.workshopOf(node).complete(workshop);
                notices.note("Listening at " + address + " and on port " + address.gamePort() + ", for "
                        + badge.slotsInWords());
                onJoining.run();
                ending.await();
            } finally {
                Ignition.stop(node.name(), true);
            }
        }
        if (!isStopped) {
            throw new BadInputException("this worker was cut off from the cluster; start it again");
        }
        return true;
    }

    private Optional<Ignite> start(Address address, Badge badge, Scratch scratch) {
        CountDownLatch joined = new CountDownLatch(1);
        try {
            InetAddress own = address.resolve();
            Ignite node = Ignition.start(new NodeConfiguration(folder, own, scratch.path(), notices)
                    .forWorker(address, badge)
                    .setLifecycleBeans(event -> {
                        if (event == LifecycleEventType.AFTER_NODE_STOP && joined.getCount() == 0) {
                            ending.countDown();
                        }
                    }));
            joined.countDown();
            return Optional.of(node);
        } catch (IgniteException | LinkageError | UnknownHostException e) {
            if (Causes.find(e, BindException.class).isPresent()) {
                return Optional.empty();
            }
            throw new BadInputException("cannot join the cluster: " + Causes.describe(e), e);
        }
    }

    private Workshop workshop(Ignite node, Badge badge, Scratch scratch) {
        HouseRules rules = new HouseRules(
                folder.settings(), new WeightsShelf(folder.path().resolve(ClusterFolder.WEIGHTS), scratch.path()));
        Workshop workshop = new Workshop(
                badge.name(),
                offer.variants(),
                () -> new Booth(new LocalRunner(offer.variants(), offer.players(), badge.slots()), rules),
                match -> node.cluster().node(match) != null,
                notices);
        node.events()
                .localListen(
                        event -> {
                            // Ending players takes a while, which Ignite's own thread must not spend.
                            new Thread(() -> workshop.dismiss(
                                            ((DiscoveryEvent) event).eventNode().id()))
                                    .start();
                            return true;
                        },
                        EventType.EVT_NODE_LEFT,
                        EventType.EVT_NODE_FAILED);
        return workshop;
    }
}
