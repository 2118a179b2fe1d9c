package org.crownhead.engine.train;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.eval.Network;
import org.crownhead.tablebase.Tablebase;
import org.crownhead.tablebase.store.TableStore;

/** Makes the players of one generation, which share its network. Thread-safe. */
public final class SelfPlayers {
    private final Features features;
    private final Network network;
    private final int nodes;
    private final Optional<Tablebase<?>> tablebase;

    /** The players label endings by whatever tables a store has of the variant. */
    public SelfPlayers(SelfPlayRunner.Generation generation, Optional<TableStore> tables) {
        this.features = new Features(generation.variant());
        this.network = generation.weights().network(generation.variant(), "the weights in training");
        this.nodes = generation.nodes();
        this.tablebase = tables.flatMap(store -> store.openBuilt(generation.variant()));
    }

    /** Returns a player for one thread at a time, which plays a game at each call and gives its samples. */
    public Supplier<List<TrainingSample>> newPlayer(RandomGenerator random) {
        return new SelfPlay<>(features, network, nodes, tablebase, random)::playGame;
    }
}
