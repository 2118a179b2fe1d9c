package org.crownhead.cluster.dispatch;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.cluster.ClusterTopologyException;
import org.crownhead.catalog.Variants;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.cluster.rpc.WorkerInfo;
import org.crownhead.engine.eval.ShippedWeights;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.engine.train.SelfPlayRunner;
import org.crownhead.engine.train.TrainingSample;
import org.crownhead.game.Variant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a training handles its workers, with the remote calls mocked. */
@Timeout(120)
class RemoteSelfPlayTest {
    private static final Variant<?> RUSSIAN = Variants.load().get("russian");
    private static final WeightsFile WEIGHTS = ShippedWeights.of(RUSSIAN).orElseThrow();

    /** One sample: one feature, White to move, half a point, feature 0. */
    private static final String GAME = "0001" + "01" + "8000" + "0000";

    private final ClusterNode oak = DispatcherTest.worker("oak", WorkerInfo.OWN_VERSION, 1);
    private final ClusterNode elm = DispatcherTest.worker("elm", WorkerInfo.OWN_VERSION, 1);
    private final List<ClusterNode> workers = new CopyOnWriteArrayList<>(List.of(oak));
    private final List<String> prepared = new CopyOnWriteArrayList<>();
    private final AtomicInteger sent = new AtomicInteger();
    private volatile Function<Message.SelfPlay, CompletableFuture<Message>> responses = batch -> answer(batch, GAME);
    private Dispatcher<Long, List<TrainingSample>> dispatcher;
    private int collected;

    @BeforeEach
    void start() {
        WorkerClient client = mock(WorkerClient.class);
        when(client.workers()).thenAnswer(call -> List.copyOf(workers));
        when(client.call(any(), any())).thenAnswer(call -> {
            if (call.<Message>getArgument(1) instanceof Message.Prepare prepare) {
                call.<Collection<ClusterNode>>getArgument(0)
                        .forEach(node -> prepared.add(WorkerInfo.of(node).name() + prepare.nodes()));
                return completedFuture(new Message.Passed());
            }
            return responses.apply(call.getArgument(1));
        });
        dispatcher = new Dispatcher<>(client, new SelfPlayWorkload(RUSSIAN), 9, note -> {}, warning -> {});
    }

    @AfterEach
    void stop() {
        dispatcher.close();
    }

    @Test
    void eachWorkerGetsAGenerationsWeightsOnceAndEveryGameThatComesBackIsCollected() throws InterruptedException {
        play(1, () -> collected < 50);
        play(2, () -> {
            workers.set(0, elm);
            return !prepared.contains("elm2");
        });
        play(3, () -> false);

        assertThat(prepared).containsExactly("oak1", "oak2", "elm2", "elm3");
        assertThat(collected).isEqualTo(sent.get());
    }

    @Test
    void generationEndsThoughTheGamesUnderWayAreLost() throws InterruptedException {
        responses = batch -> sent.get() < 3 ? answer(batch, GAME) : failedFuture(new ClusterTopologyException("left"));

        play(1, () -> collected < 3);

        assertThat(collected).isEqualTo(sent.get());
    }

    @ParameterizedTest
    @ValueSource(strings = {"000101800000", "0001018000ffff", "00"})
    void samplesThatAreCutShortOrHaveUnknownFeaturesStopTheTraining(String game) {
        responses = batch -> answer(batch, GAME + game);

        assertThatThrownBy(() -> play(1, () -> true))
                .hasMessageContaining("worker oak sent samples that are no positions of russian");
        assertThat(collected).isZero();
    }

    private void play(int nodes, BooleanSupplier wantsMore) throws InterruptedException {
        RemoteSelfPlay.play(dispatcher, new SelfPlayRunner.Generation(RUSSIAN, WEIGHTS, nodes, nodes), samples -> {
            collected += samples.size();
            return wantsMore.getAsBoolean();
        });
    }

    private CompletableFuture<Message> answer(Message.SelfPlay batch, String game) {
        int games = batch.seeds().size();
        sent.addAndGet(games);
        return completedFuture(new Message.Samples(
                "oak", Collections.nCopies(games, HexFormat.of().parseHex(game)), 1_000_000));
    }
}
