package org.crownhead.cluster.dispatch;

import java.time.Duration;
import java.util.List;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.engine.eval.Features;
import org.crownhead.engine.train.SampleCodec;
import org.crownhead.engine.train.TrainingSample;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/** The self-play games of a training. A game's order is its seed, and its result is its samples. */
public final class SelfPlayWorkload implements Workload<Long, List<TrainingSample>> {
    private final Features features;

    public SelfPlayWorkload(Variant<?> variant) {
        this.features = new Features(variant);
    }

    @Override
    public String noun() {
        return "training";
    }

    @Override
    public String resumeAdvice() {
        return "the same command goes on";
    }

    @Override
    public Duration timeLimit() {
        return Message.SelfPlay.TIME_LIMIT;
    }

    @Override
    public Message.Batch request(List<Long> seeds) {
        return new Message.SelfPlay(seeds);
    }

    @Override
    public List<List<TrainingSample>> results(Message.BatchResult response) {
        Message.Samples samples = (Message.Samples) response;
        return samples.games().stream()
                .map(game -> SampleCodec.read(game, features)
                        .orElseThrow(() -> new BadInputException("worker " + Printable.excerpt(samples.worker())
                                + " sent samples that are no positions of "
                                + features.variant().info().id())))
                .toList();
    }

    @Override
    public String describe(List<Long> seeds) {
        return "a game of self-play";
    }
}
