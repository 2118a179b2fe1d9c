package org.crownhead.cluster.worker;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.engine.train.SampleCodec;
import org.crownhead.engine.train.SelfPlayRunner;
import org.crownhead.engine.train.SelfPlayers;
import org.crownhead.engine.train.TrainingSample;
import org.crownhead.game.Variant;
import org.crownhead.tablebase.store.TableStore;
import org.crownhead.text.BadInputException;

/** A training's present generation on a worker: its network, and a player for each slot that has played it. Thread-safe. */
final class SelfPlayGeneration {
    private record Slot(Random random, Supplier<List<TrainingSample>> player) {}

    private final SelfPlayers players;
    private final Queue<Slot> idle = new ConcurrentLinkedQueue<>();

    /** @throws BadInputException if the weights are damaged, or not the variant's */
    SelfPlayGeneration(Message.Prepare request, Variant<?> variant, Optional<TableStore> tables) {
        if (request.nodes() < 1) {
            throw new BadInputException("a move must search at least one node, not " + request.nodes());
        }
        try {
            WeightsFile weights =
                    WeightsFile.read(new ByteArrayInputStream(request.weights()), "the training's weights");
            players = new SelfPlayers(new SelfPlayRunner.Generation(variant, weights, request.nodes(), 0), tables);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Plays a game on the calling thread, and returns its samples' bytes. */
    byte[] play(long seed) {
        Slot slot = Optional.ofNullable(idle.poll()).orElseGet(this::newSlot);
        slot.random.setSeed(seed);
        byte[] samples = SampleCodec.write(slot.player.get());
        idle.add(slot);
        return samples;
    }

    private Slot newSlot() {
        Random random = new Random();
        return new Slot(random, players.newPlayer(random));
    }
}
