package org.crownhead.engine.train;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
        SelfPlayers factory = new SelfPlayers(generation, tables);
        SplittableRandom random = new SplittableRandom(generation.seed());
        List<Supplier<List<TrainingSample>>> players = Stream.generate(() -> factory.newPlayer(random.split()))
                .limit(threads)
                .toList();
        try (TrainingThreads workers = new TrainingThreads(threads)) {
            workers.run(worker -> {
                boolean wantsMore;
                do {
                    wantsMore = collector.collect(players.get(worker).get());
                } while (wantsMore);
            });
        }
    }
}
