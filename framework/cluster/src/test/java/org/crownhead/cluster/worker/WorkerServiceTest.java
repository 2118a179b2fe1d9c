package org.crownhead.cluster.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.crownhead.arena.opening.Opening;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.cluster.rpc.WorkerInfo;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.ShippedWeights;
import org.crownhead.engine.train.SampleCodec;
import org.crownhead.provenance.Fingerprint;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class WorkerServiceTest {
    private static final Variants VARIANTS = Variants.load();
    private static final GameOrder.Seat SEAT = new GameOrder.Seat("random", "random", 1);
    private static final GameOrder ORDER = new GameOrder(0, "house", new Opening("", ""), SEAT, SEAT, Conditions.USUAL);
    private static final GameResult RESULT = new GameResult(0, List.of(), null, "repetition", "", "oak");

    private final BlockingQueue<GameRunner.Inbox> started = new LinkedBlockingQueue<>();
    private WorkerService service;

    @BeforeEach
    void start() {
        GameRunner runner = mock(GameRunner.class);
        doAnswer(call -> started.add(call.getArgument(1))).when(runner).start(any(), any());
        PlayerSpecPolicy policy = mock(PlayerSpecPolicy.class);
        when(policy.resolve(any())).thenAnswer(call -> call.getArgument(0));
        service = new WorkerService(
                new WorkerInfo("oak", "", 1),
                VARIANTS,
                () -> new WorkerSession(runner, policy, Optional.empty()),
                match -> true,
                note -> {},
                warning -> {});
    }

    @AfterEach
    void stop() {
        service.close();
    }

    @Test
    void matchesShareTheWorkersSlots() throws InterruptedException {
        Future<Message> unused = requestAndAwaitBlocking(ORDER);
        GameRunner.Inbox first = started.take();
        unused = requestAndAwaitBlocking(ORDER);
        assertThat(started).isEmpty();

        first.finished(RESULT);

        assertThat(started.take()).isNotSameAs(first);
    }

    @Test
    void selfPlayWaitsForTheSlotOfAMatch() throws InterruptedException, ExecutionException {
        UUID training = UUID.randomUUID();
        assertThat(service.handle(training, prepare("russian", "russian", 20))).isEqualTo(new Message.Passed());
        Future<Message> unused = requestAndAwaitBlocking(ORDER);
        GameRunner.Inbox match = started.take();
        Future<Message> response = requestAndAwaitBlocking(training, new Message.SelfPlay(List.of(1L)));
        assertThat(response).isNotDone();

        match.finished(RESULT);

        byte[] game = ((Message.Samples) response.get()).games().get(0);
        assertThat(SampleCodec.read(game, new Features(VARIANTS.get("russian"))).orElseThrow())
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "brazilian, russian, 20, its rules of russian differ from the training's",
        "russian, brazilian, 20, these weights are for brazilian",
        "russian, russian, 0, at least one node"
    })
    void trainingThatDoesNotFitIsRefused(String rules, String weights, int nodes, String reason)
            throws InterruptedException {
        Message response = service.handle(UUID.randomUUID(), prepare(rules, weights, nodes));

        assertThat(((Message.Failed) response).reason()).contains(reason);
    }

    @Test
    void batchEndsAfterASlowGame() throws InterruptedException, ExecutionException {
        Future<Message> response = requestAndAwaitBlocking(ORDER, ORDER);
        GameRunner.Inbox first = started.take();
        Thread.sleep(Message.Play.TIME_LIMIT.toMillis());

        first.finished(RESULT);

        assertThat(((Message.Played) response.get()).results()).containsExactly(RESULT);
    }

    /** Requests games for a new match, and returns once that request waits for a slot or for its result. */
    private Future<Message> requestAndAwaitBlocking(GameOrder... orders) throws InterruptedException {
        return requestAndAwaitBlocking(UUID.randomUUID(), new Message.Play(List.of(orders)));
    }

    private static Message prepare(String rules, String weights, int nodes) {
        return new Message.Prepare(
                "russian",
                Fingerprint.of(VARIANTS.get(rules)).toString(),
                ShippedWeights.of(VARIANTS.get(weights)).orElseThrow().toBytes(),
                nodes);
    }

    private Future<Message> requestAndAwaitBlocking(UUID client, Message request) throws InterruptedException {
        FutureTask<Message> response = new FutureTask<>(() -> service.handle(client, request));
        Thread thread = new Thread(response);
        thread.start();
        while (thread.getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }
        return response;
    }
}
