package org.crownhead.cluster;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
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
import org.crownhead.spi.Side;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a match makes of its workers' answers, with the grid mocked. */
@Timeout(120)
class DispatcherTest {
    private static final long PATIENCE_MILLIS = 60_000;
    private static final Conditions CONDITIONS = Conditions.USUAL.withAdjudication(
            new Adjudication(new Adjudication.Resign(3, 500, true), new Adjudication.Draw(40, 8, 10), 200));
    private static final Message.Trial TRIAL = new Message.Trial("random", new Edition("house", "1", ""), CONDITIONS);
    private static final GameOrder.Seat SEAT = new GameOrder.Seat("Ş \"1\"", "random", Long.MIN_VALUE);
    private static final GameOrder ORDER =
            new GameOrder(6, "house", new Opening("W:W1:B2", ""), SEAT, SEAT, CONDITIONS);
    private static final GameResult RESULT =
            new GameResult(6, List.of(new GameResult.Ply("1-5", "+M2", 3, 7)), Side.BLACK, "no-moves", "", "oak");

    private final List<ClusterNode> workers = new CopyOnWriteArrayList<>();
    private final BlockingQueue<String> warnings = new LinkedBlockingQueue<>();
    private final GameRunner.Inbox inbox = mock(GameRunner.Inbox.class);
    private volatile Supplier<CompletableFuture<Message>> answers = () -> completedFuture(new Message.Passed());
    private Dispatcher dispatcher;

    @BeforeEach
    void start() {
        Courier courier = mock(Courier.class);
        when(courier.workers()).thenAnswer(call -> List.copyOf(workers));
        when(courier.ask(any(), any())).thenAnswer(call -> answers.get());
        dispatcher = new Dispatcher(courier, new Notices(note -> {}, warnings::add, line -> {}));
    }

    @AfterEach
    void stop() {
        dispatcher.close();
    }

    @Test
    void workerOfAnotherVersionIsRefusedAndTheOthersPlay() throws InterruptedException {
        workers.addAll(List.of(worker("oak", Badge.OWN_VERSION, 3), worker("elm", "0.0.1", 5)));

        dispatcher.require(TRIAL);

        assertThat(dispatcher.slots()).isEqualTo(3);
        assertThat(warnings.take()).startsWith("worker elm is refused: it is Crownhead 0.0.1, and the match is ");
    }

    @Test
    void matchThatEveryWorkerRefusesStopsWithTheReasons() {
        workers.add(worker("oak", Badge.OWN_VERSION, 1));
        answers = () -> completedFuture(new Message.Failed("oak", "no such engine"));

        assertThatThrownBy(() -> dispatcher.require(TRIAL))
                .hasMessage("no worker can play this match: worker oak is refused: no such engine");
    }

    @Test
    void gameIsSentAgainHoweverManyWorkersLeave() {
        AtomicInteger departures = new AtomicInteger(8);
        play(() -> departures.getAndDecrement() > 0
                ? failedFuture(new ClusterTopologyException("left"))
                : completedFuture(new Message.Played(RESULT)));

        verify(inbox, timeout(PATIENCE_MILLIS)).finished(RESULT);
    }

    @Test
    void gameThatNeverTravelsStopsTheMatch() {
        play(() -> failedFuture(new IgniteException("no route")));

        assertStopsWith("game 7 could not be sent to a worker: no route");
    }

    @Test
    void failureThatIsNoPlayersFaultStopsTheMatchAndNamesTheWorker() {
        play(() -> completedFuture(new Message.Failed("oak", "out of memory")));

        assertStopsWith("game 7 failed on worker oak: out of memory");
    }

    @Test
    void everyMessageSurvivesTheWire() {
        assertThat(List.<Message>of(
                        TRIAL,
                        new Message.Play(ORDER),
                        new Message.Passed(),
                        new Message.Played(RESULT),
                        new Message.Failed("oak", "why")))
                .allSatisfy(
                        message -> assertThat(Wire.read(Wire.write(message))).isEqualTo(message));
    }

    @Test
    void jobGoesToAWorkerWithAFreeSlot() {
        List<ClusterNode> both = List.of(worker("small", "", 1), worker("large", "", 2));
        List<ComputeJob> jobs = List.of(Errand.job(TRIAL), Errand.job(TRIAL), Errand.job(TRIAL));
        Loads loads = new Loads();

        assertThat(jobs.stream().map(job -> loads.place(job, both)))
                .containsExactly(both.get(0), both.get(1), both.get(1));
        loads.release(jobs.get(2));
        assertThat(loads.place(Errand.job(TRIAL), both)).isSameAs(both.get(1));
    }

    private void play(Supplier<CompletableFuture<Message>> answer) {
        answers = answer;
        workers.add(worker("oak", Badge.OWN_VERSION, 1));
        dispatcher.start(ORDER, inbox);
    }

    private void assertStopsWith(String message) {
        verify(inbox, timeout(PATIENCE_MILLIS))
                .failed(argThat(cause -> cause.getMessage().equals(message)));
    }

    private static ClusterNode worker(String name, String version, int slots) {
        ClusterNode node = mock(ClusterNode.class);
        when(node.id()).thenReturn(UUID.randomUUID());
        when(node.attribute(any()))
                .thenAnswer(call -> new Badge(name, version, slots).attributes().get(call.<String>getArgument(0)));
        return node;
    }
}
