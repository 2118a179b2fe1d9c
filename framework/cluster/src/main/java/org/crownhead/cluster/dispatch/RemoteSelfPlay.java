package org.crownhead.cluster.dispatch;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.engine.train.SelfPlayRunner;
import org.crownhead.engine.train.TrainingSample;
import org.crownhead.provenance.Fingerprint;

/** Plays one generation through a dispatcher. The collector is called on the calling thread alone. */
public final class RemoteSelfPlay {
    /** How soon a change in the cluster's capacity is noticed. */
    private static final long POLL_MILLIS = 100;

    private final Dispatcher<Long, List<TrainingSample>> dispatcher;
    private final SelfPlayRunner.Collector collector;

    /** Tasks that the dispatcher's thread queues for the calling one. */
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();

    private int unfinished;
    private boolean wantsMore = true;
    private boolean isDrained;

    private RemoteSelfPlay(Dispatcher<Long, List<TrainingSample>> dispatcher, SelfPlayRunner.Collector collector) {
        this.dispatcher = dispatcher;
        this.collector = collector;
    }

    /** See {@link SelfPlayRunner#play}. Each worker is sent the weights once, now or when it joins. */
    public static void play(
            Dispatcher<Long, List<TrainingSample>> dispatcher,
            SelfPlayRunner.Generation generation,
            SelfPlayRunner.Collector collector)
            throws InterruptedException {
        dispatcher.replaceChecks(new Message.Prepare(
                generation.variant().info().id(),
                Fingerprint.of(generation.variant()).toString(),
                generation.weights().toBytes(),
                generation.nodes()));
        new RemoteSelfPlay(dispatcher, collector).run(new SplittableRandom(generation.seed()));
    }

    private void run(SplittableRandom seeds) throws InterruptedException {
        while (wantsMore) {
            for (int capacity = dispatcher.capacity(); unfinished < capacity; unfinished++) {
                dispatcher.start(
                        seeds.nextLong(),
                        game -> events.add(() -> collect(game)),
                        failure -> events.add(() -> {
                            throw failure;
                        }));
            }
            awaitEvent();
        }
        dispatcher.drain(() -> events.add(() -> isDrained = true));
        while (!isDrained) {
            awaitEvent();
        }
    }

    private void collect(List<TrainingSample> game) {
        unfinished--;
        wantsMore &= collector.collect(game);
    }

    private void awaitEvent() throws InterruptedException {
        dispatcher.requireAlive();
        Runnable event = events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (event != null) {
            event.run();
        }
    }
}
