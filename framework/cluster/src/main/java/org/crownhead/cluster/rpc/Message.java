package org.crownhead.cluster.rpc;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Duration;
import java.util.List;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;

/** A request from a match or a training, or a response from a worker. {@link MessageCodec} serializes it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
    @JsonSubTypes.Type(Message.Check.class),
    @JsonSubTypes.Type(Message.Prepare.class),
    @JsonSubTypes.Type(Message.Play.class),
    @JsonSubTypes.Type(Message.SelfPlay.class),
    @JsonSubTypes.Type(Message.Passed.class),
    @JsonSubTypes.Type(Message.Played.class),
    @JsonSubTypes.Type(Message.Samples.class),
    @JsonSubTypes.Type(Message.Failed.class)
})
public sealed interface Message {
    /** Asks for games, to be played one after another in one slot. */
    sealed interface Batch extends Message {}

    /** Returns the first games of a batch, at least one. */
    sealed interface BatchResult extends Message {
        /** Returns how long they took. */
        long nanos();
    }

    /** Asks whether a worker has the same variant, and can create a player for it. */
    record Check(String player, VariantFingerprint fingerprint, Conditions conditions) implements Message {}

    /** Asks whether a worker has the same rules, and gives it the bytes of the weights for the self-play to come. */
    @SuppressWarnings("ArrayRecordComponent") // JSON has bytes as Base64, and messages are never compared.
    record Prepare(String variant, String rules, byte[] weights, int nodes) implements Message {}

    /** Asks for games of a match. */
    record Play(List<GameOrder> orders) implements Batch {
        /** A worker begins no further game of a batch after this long, so that slow games never queue in one slot. */
        public static final Duration TIME_LIMIT = Duration.ofMillis(200);
    }

    /** Asks for a game of self-play with each seed. */
    record SelfPlay(List<Long> seeds) implements Batch {
        /** Longer than a match's, since no game waits for another's result. */
        public static final Duration TIME_LIMIT = Duration.ofMillis(800);
    }

    /** Reports that a check passed. */
    record Passed() implements Message {}

    /** Answers {@link Play}. */
    record Played(List<GameResult> results, long nanos) implements BatchResult {}

    /** Answers {@link SelfPlay}, with the bytes of each game's samples. */
    record Samples(String worker, List<byte[]> games, long nanos) implements BatchResult {}

    /** Reports why a request failed. */
    record Failed(String worker, String reason) implements Message {}
}
