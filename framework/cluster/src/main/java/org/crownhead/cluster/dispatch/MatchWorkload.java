package org.crownhead.cluster.dispatch;

import java.time.Duration;
import java.util.List;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.cluster.rpc.Message;

/** The games of a match. */
public final class MatchWorkload implements Workload<GameOrder, GameResult> {
    @Override
    public String noun() {
        return "match";
    }

    @Override
    public String resumeAdvice() {
        return "--resume goes on from its folder";
    }

    @Override
    public Duration timeLimit() {
        return Message.Play.TIME_LIMIT;
    }

    @Override
    public Message.Batch request(List<GameOrder> orders) {
        return new Message.Play(orders);
    }

    @Override
    public List<GameResult> results(Message.BatchResult response) {
        return ((Message.Played) response).results();
    }

    @Override
    public String describe(List<GameOrder> orders) {
        return "game " + (orders.get(0).number() + 1) + (orders.size() > 1 ? " or one sent with it" : "");
    }
}
