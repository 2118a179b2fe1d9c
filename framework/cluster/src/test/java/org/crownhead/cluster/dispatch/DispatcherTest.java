package org.crownhead.cluster.dispatch;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.ignite.IgniteException;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.cluster.ClusterTopologyException;
import org.apache.ignite.compute.ComputeJob;
import org.crownhead.arena.opening.Opening;
import org.crownhead.arena.runner.Adjudication;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.cluster.rpc.MessageCodec;
import org.crownhead.cluster.rpc.RemoteCallTask;
import org.crownhead.cluster.rpc.VariantFingerprint;
import org.crownhead.cluster.rpc.WorkerInfo;
import org.crownhead.provenance.CrownheadVersion;
import org.crownhead.spi.Side;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mockito.ArgumentCaptor;

/** How a match handles its workers' responses, with the remote calls mocked. */
@Timeout(120)
class DispatcherTest {
    private static final long TIMEOUT_MILLIS = 60_000;
    private static final Conditions CONDITIONS = Conditions.USUAL.withAdjudication(
            new Adjudication(new Adjudication.Resign(3, 500, true), new Adjudication.Draw(40, 8, 10), 200));
    private static final Message.Check CHECK =
            new Message.Check("random", new VariantFingerprint("house", "1", ""), CONDITIONS);
    private static final GameOrder.Seat SEAT = new GameOrder.Seat("Ş \"1\"", "random", Long.MIN_VALUE);
    private static final GameOrder ORDER =
            new GameOrder(6, "house", new Opening("W:W1:B2", ""), SEAT, SEAT, CONDITIONS);
    private static final GameResult RESULT =
            new GameResult(6, List.of(new GameResult.Ply("1-5", "+M2", 3, 7)), Side.BLACK, "no-moves", "", "oak");
    private static final Message PLAYED = new Message.Played(List.of(RESULT), 7);
    private static final int MAX_SLOTS = 4;

    private final WorkerClient client = mock(WorkerClient.class);
    private final List<ClusterNode> workers = new CopyOnWriteArrayList<>();
    private final BlockingQueue<String> warnings = new LinkedBlockingQueue<>();
    private final GameRunner.Inbox inbox = mock(GameRunner.Inbox.class);
    private volatile Supplier<CompletableFuture<Message>> responses = () -> completedFuture(new Message.Passed());
    private Dispatcher<GameOrder, GameResult> dispatcher;

    @BeforeEach
    void start() {
        when(client.workers()).thenAnswer(call -> List.copyOf(workers));
        when(client.call(any(), any())).thenAnswer(call -> responses.get());
        dispatcher = new Dispatcher<>(client, new MatchWorkload(), MAX_SLOTS, note -> {}, warnings::add);
    }

    @AfterEach
    void stop() {
        dispatcher.close();
    }

    @Test
    void workerOfAnotherProtocolIsRefusedAndTheOthersPlay() throws InterruptedException {
        workers.addAll(List.of(worker("oak", WorkerInfo.OWN_VERSION, 3), worker("elm", CrownheadVersion.CURRENT, 5)));

        dispatcher.addCheck(CHECK);

        assertThat(dispatcher.capacity()).isEqualTo(3);
        assertThat(warnings.take())
                .matches("worker elm is refused: it is Crownhead (\\S+), and the match is \\1 \\(protocol 4\\)");
    }

    @Test
    void matchThatEveryWorkerRefusesStopsWithTheReasons() {
        workers.add(worker("oak", WorkerInfo.OWN_VERSION, 1));
        responses = () -> completedFuture(new Message.Failed("oak", "no such engine"));

        assertThatThrownBy(() -> dispatcher.addCheck(CHECK))
                .hasMessage("no worker can play this match: worker oak is refused: no such engine");
    }

    @Test
    void gameIsSentAgainHoweverManyWorkersLeave() {
        AtomicInteger departures = new AtomicInteger(8);
        play(() -> departures.getAndDecrement() > 0
                ? failedFuture(new ClusterTopologyException("left"))
                : completedFuture(PLAYED));

        verify(inbox, timeout(TIMEOUT_MILLIS)).finished(RESULT);
    }

    @Test
    void quickGamesGoInBatchesAndNoneIsLostWhenOneIsCutShortOrItsWorkerLeaves() {
        List<Integer> sizes = new CopyOnWriteArrayList<>();
        doAnswer(call -> {
                    List<GameOrder> orders = call.<Message.Play>getArgument(1).orders();
                    sizes.add(orders.size());
                    List<GameResult> results = orders.stream()
                            .limit(sizes.size() % 3 == 0 ? 1 : orders.size())
                            .map(order -> new GameResult(order.number(), List.of(), null, "luck", "", "oak"))
                            .toList();
                    return sizes.size() == 7
                            ? failedFuture(new ClusterTopologyException("left"))
                            : completedFuture(new Message.Played(results, 1000));
                })
                .when(client)
                .call(any(), any());
        for (int game = 0; game < 300; game++) {
            dispatcher.start(
                    new GameOrder(game, "house", ORDER.opening(), SEAT, SEAT, CONDITIONS),
                    inbox::finished,
                    inbox::failed);
        }
        workers.add(worker("oak", WorkerInfo.OWN_VERSION, 1));

        ArgumentCaptor<GameResult> results = ArgumentCaptor.captor();
        verify(inbox, timeout(TIMEOUT_MILLIS).times(300)).finished(results.capture());
        assertThat(results.getAllValues())
                .extracting(GameResult::number)
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(sizes).hasSizeLessThan(30);
    }

    @Test
    void slowGamesGoSinglyToNoMoreSlotsThanTheMatchAllows() {
        workers.add(worker("oak", WorkerInfo.OWN_VERSION, 9));
        responses = () -> completedFuture(new Message.Played(List.of(RESULT), Message.Play.TIME_LIMIT.toNanos()));

        dispatcher.start(ORDER, inbox::finished, inbox::failed);

        verify(inbox, timeout(TIMEOUT_MILLIS)).finished(RESULT);
        assertThat(dispatcher.capacity()).isEqualTo(MAX_SLOTS);
    }

    @Test
    void gameThatCannotBeSentStopsTheMatch() {
        play(() -> failedFuture(new IgniteException("no route")));

        assertStopsWith("game 7 could not be sent to a worker: no route");
    }

    @Test
    void failureThatIsNoPlayersFaultStopsTheMatchAndNamesTheWorker() {
        play(() -> completedFuture(new Message.Failed("oak", "out of memory")));

        assertStopsWith("game 7 failed on worker oak: out of memory");
    }

    @Test
    void everyMessageRoundTripsThroughJson() {
        assertThat(List.<Message>of(
                        CHECK,
                        new Message.Play(List.of(ORDER)),
                        new Message.SelfPlay(List.of(1L, Long.MIN_VALUE)),
                        new Message.Passed(),
                        PLAYED,
                        new Message.Failed("oak", "why")))
                .allSatisfy(message -> assertThat(MessageCodec.read(MessageCodec.write(message)))
                        .isEqualTo(message));
    }

    @Test
    void jobGoesToAWorkerWithAFreeSlot() {
        List<ClusterNode> both = List.of(worker("small", "", 1), worker("large", "", 2));
        List<ComputeJob> jobs =
                List.of(RemoteCallTask.job(CHECK), RemoteCallTask.job(CHECK), RemoteCallTask.job(CHECK));
        WorkerLoads loads = new WorkerLoads();

        assertThat(jobs.stream().map(job -> loads.assign(job, both)))
                .containsExactly(both.get(0), both.get(1), both.get(1));
        loads.release(jobs.get(2));
        assertThat(loads.assign(RemoteCallTask.job(CHECK), both)).isSameAs(both.get(1));
    }

    private void play(Supplier<CompletableFuture<Message>> response) {
        responses = response;
        workers.add(worker("oak", WorkerInfo.OWN_VERSION, 1));
        dispatcher.start(ORDER, inbox::finished, inbox::failed);
    }

    private void assertStopsWith(String message) {
        verify(inbox, timeout(TIMEOUT_MILLIS))
                .failed(argThat(cause -> cause.getMessage().equals(message)));
    }

    static ClusterNode worker(String name, String version, int slots) {
        ClusterNode node = mock(ClusterNode.class);
        when(node.id()).thenReturn(UUID.randomUUID());
        when(node.attribute(any()))
                .thenAnswer(call ->
                        new WorkerInfo(name, version, slots).attributes().get(call.<String>getArgument(0)));
        return node;
    }
}
