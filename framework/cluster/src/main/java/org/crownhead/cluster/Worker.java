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
import org.crownhead.cluster.config.WorkerAddress;
import org.crownhead.cluster.rpc.Causes;
import org.crownhead.cluster.rpc.RemoteCallTask;
import org.crownhead.cluster.rpc.WorkerInfo;
import org.crownhead.cluster.worker.PlayerSpecPolicy;
import org.crownhead.cluster.worker.WeightsStore;
import org.crownhead.cluster.worker.WorkerService;
import org.crownhead.cluster.worker.WorkerSession;
import org.crownhead.player.Players;
import org.crownhead.tablebase.store.TableStore;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/** A server node that plays games for a cluster's matches and trainings. */
public final class Worker {
    /**
     * A worker's configuration.
     *
     * @param variants the variants that it plays
     * @param players the kinds of player that it creates
     * @param concurrency how many games it plays at once
     * @param listen its {@code HOST:PORT}, or null for the first of the cluster's hosts that is free on this machine
     * @param name the value of its games' {@code Worker} tag, or null for its address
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
    private final CountDownLatch shutdown = new CountDownLatch(1);
    private volatile boolean isStopped;

    public Worker(ClusterFolder folder, Offer offer, Notices notices) {
        this.folder = folder;
        this.offer = offer;
        this.notices = notices;
    }

    /**
     * Joins the cluster, calls {@code onJoined}, and plays games until {@link #stop} is called. Call it once.
     *
     * @throws BadInputException if it cannot join, or is disconnected later
     */
    public void run(Runnable onJoined) throws InterruptedException {
        List<WorkerAddress> hosts = folder.settings().hosts();
        List<WorkerAddress> choices = offer.listen() == null ? hosts : List.of(WorkerAddress.parse(offer.listen()));
        for (WorkerAddress address : choices) {
            if (address.isBindable()) {
                TlsProbe probe = new TlsProbe(folder, notices);
                // Only a listed host may start the cluster, since discovery would not find any other.
                if (hosts.contains(address)) {
                    probe.probeHosts();
                } else {
                    probe.awaitUntil(shutdown);
                }
                if (isStopped || runAt(address, onJoined)) {
                    return;
                }
            }
        }
        throw new BadInputException("cannot listen at "
                + (offer.listen() == null ? "any of " + folder.settings().hostList() : offer.listen())
                + ": a worker needs an address of this machine, with its port and the one 100 above it free;"
                + " give one as --listen HOST:PORT");
    }

    /** Makes {@link #run} leave the cluster and return; its games fail over. Any thread may call it. */
    public void stop() {
        isStopped = true;
        shutdown.countDown();
    }

    /** Returns false if another worker of this machine took the address first. */
    private boolean runAt(WorkerAddress address, Runnable onJoined) throws InterruptedException {
        WorkerInfo info = new WorkerInfo(
                Objects.requireNonNullElse(offer.name(), address.toString()),
                WorkerInfo.OWN_VERSION,
                offer.concurrency());
        try (TempFolder temp = TempFolder.create()) {
            Optional<Ignite> started = start(address, info, temp);
            if (started.isEmpty()) {
                return false;
            }
            Ignite node = started.get();
            try (WorkerService service = createService(node, info, temp)) {
                RemoteCallTask.handlerOf(node).complete(service);
                notices.notes()
                        .accept("Listening at " + address + " and on port " + address.gamePort() + ", for "
                                + info.describeSlots());
                onJoined.run();
                shutdown.await();
            } finally {
                Ignition.stop(node.name(), true);
            }
        }
        if (!isStopped) {
            throw new BadInputException("this worker was cut off from the cluster; start it again");
        }
        return true;
    }

    private Optional<Ignite> start(WorkerAddress address, WorkerInfo info, TempFolder temp) {
        CountDownLatch joined = new CountDownLatch(1);
        try {
            InetAddress local = address.resolve();
            Ignite node = Ignition.start(new NodeConfiguration(folder, local, temp.path(), notices)
                    .forWorker(address, info)
                    .setLifecycleBeans(event -> {
                        if (event == LifecycleEventType.AFTER_NODE_STOP && joined.getCount() == 0) {
                            shutdown.countDown();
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

    private WorkerService createService(Ignite node, WorkerInfo info, TempFolder temp) {
        PlayerSpecPolicy policy = new PlayerSpecPolicy(
                folder.settings(),
                new WeightsStore(folder.path().resolve(ClusterFolder.WEIGHTS), temp.path(), offer.variants()));
        WorkerService service = new WorkerService(
                info,
                offer.variants(),
                () -> new WorkerSession(
                        new LocalRunner(offer.variants(), offer.players(), info.slots()),
                        policy,
                        offer.players().service(TableStore.class)),
                match -> node.cluster().node(match) != null,
                notices.notes(),
                notices.warnings());
        node.events()
                .localListen(
                        event -> {
                            // Closing players is slow, and must not block Ignite's discovery thread.
                            new Thread(() -> service.closeSession(
                                            ((DiscoveryEvent) event).eventNode().id()))
                                    .start();
                            return true;
                        },
                        EventType.EVT_NODE_LEFT,
                        EventType.EVT_NODE_FAILED);
        return service;
    }
}
