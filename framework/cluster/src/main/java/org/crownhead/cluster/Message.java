package org.crownhead.cluster;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;

/** All that a match and a worker say to each other. The {@link Wire} carries it as JSON. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
    @JsonSubTypes.Type(Message.Trial.class),
    @JsonSubTypes.Type(Message.Play.class),
    @JsonSubTypes.Type(Message.Passed.class),
    @JsonSubTypes.Type(Message.Played.class),
    @JsonSubTypes.Type(Message.Failed.class)
})
sealed interface Message {
    /** Asks whether a worker has the same variant, and can create a player for it. */
    record Trial(String player, Edition edition, Conditions conditions) implements Message {}

    /** Asks for a game. */
    record Play(GameOrder order) implements Message {}

    /** Answers a trial. */
    record Passed() implements Message {}

    /** Answers with a game. */
    record Played(GameResult result) implements Message {}

    /** Says why a worker cannot do what it was asked. */
    record Failed(String worker, String reason) implements Message {}
}
