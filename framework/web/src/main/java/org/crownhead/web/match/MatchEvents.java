package org.crownhead.web.match;

import java.util.List;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.stats.Standings;
import org.crownhead.arena.stats.Tally;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.play.json.StateJson.OutcomeJson;
import org.crownhead.web.board.FrameJson;
import org.crownhead.web.http.JsonStream;

/** Streams a match's moves, results and standings. */
record MatchEvents(JsonStream stream) implements MatchRun.Watcher {
    /** A game under way, from its start to its latest position. */
    record MovedEvent(
            String event,
            int game,
            String variant,
            String white,
            String black,
            String start,
            List<String> moves,
            FrameJson frame) {}

    record FinishedEvent(String event, int game, OutcomeJson outcome) {}

    record StandingsEvent(String event, long played, long planned, String baseline, List<RowJson> standings) {}

    record RowJson(String player, double points, long wins, long draws, long losses, String elo) {
        static RowJson of(Standings.Row row) {
            Tally tally = row.tally();
            return new RowJson(
                    row.player(),
                    tally.points(),
                    tally.wins(),
                    tally.draws(),
                    tally.losses(),
                    row.rating().toString());
        }
    }

    @Override
    public void sees(GameOrder order, Game game) {
        stream.send(new MovedEvent(
                "moved",
                order.number() + 1,
                order.variant(),
                order.white().name(),
                order.black().name(),
                game.start().position(),
                game.history().stream().map(Move::text).toList(),
                FrameJson.of(game)));
    }

    @Override
    public void finished(GameOrder order, GameResult result) {
        stream.send(new FinishedEvent("finished", order.number() + 1, OutcomeJson.of(result.outcome())));
    }

    @Override
    public void standingsChanged(MatchResults results) {
        Standings standings = results.summary().overall();
        stream.send(new StandingsEvent(
                "standings",
                results.progress().played(),
                results.progress().planned(),
                standings.baseline(),
                standings.rows().stream().map(RowJson::of).toList()));
    }
}
