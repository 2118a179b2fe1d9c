package org.crownhead.cluster.dispatch;

import java.time.Duration;
import java.util.List;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.text.BadInputException;

/**
 * A kind of game that a {@link Dispatcher} sends to workers.
 *
 * @param <O> the order for one game
 * @param <R> its result
 */
public interface Workload<O, R> {
    /** Names what the games make up, such as {@code match}. */
    String noun();

    /** Says how to go on once the cluster is lost. */
    String resumeAdvice();

    /** Returns the time after which a worker begins no further game of a batch. */
    Duration timeLimit();

    Message.Batch request(List<O> orders);

    /**
     * Returns the results of a batch's first games.
     *
     * @throws BadInputException if they are invalid
     */
    List<R> results(Message.BatchResult response);

    /** Names a batch in an error. */
    String describe(List<O> orders);
}
