package org.crownhead.engine.train;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Network;
import org.crownhead.tablebase.Tablebase;
import org.crownhead.tablebase.store.TableStore;

/** Plays self-play games on threads of this machine. */
public final class LocalSelfPlay implements SelfPlayRunner {
    private final int threads;
    private final Optional<TableStore> tables;

    /** Creates a runner that labels endings by whatever tables a store has of the variant. */
    public LocalSelfPlay(int threads, Optional<TableStore> tables) {
        this.threads = threads;
        this.tables = tables;
    }

    @Override
    public void play(Generation generation, Collector collector) {
        Features features = new Features(generation.variant());
        Network network = generation.weights().network(generation.variant(), "the weights in training");
        Optional<Tablebase<?>> tablebase = tables.flatMap(store -> store.openBuilt(generation.variant()));
        SplittableRandom random = new SplittableRandom(generation.seed());
        List<SelfPlay<?>> players = Stream.<SelfPlay<?>>generate(
                        () -> new SelfPlay<>(features, network, generation.nodes(), tablebase, random.split()))
                .limit(threads)
                .toList();
        try (TrainingThreads workers = new TrainingThreads(threads)) {
            workers.run(worker -> {
                boolean wantsMore;
                do {
                    wantsMore = collector.collect(players.get(worker).playGame());
                } while (wantsMore);
            });
        }
    }
}
