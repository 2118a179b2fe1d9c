package org.crownhead.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.match.Progress;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.catalog.Variants;
import org.crownhead.player.Players;

/** The catalogs and the quick matches that the arena's tests share. */
public final class Plans {
    public static final Variants VARIANTS = Variants.load();
    public static final Players PLAYERS = Players.load();

    private Plans() {}

    /** Returns a match of two random players at Russian draughts. */
    public static MatchPlan.Builder quick() {
        return MatchPlan.builder()
                .variants("russian")
                .players("random", "random")
                .seed(1);
    }

    public static LocalRunner runner(int concurrency) {
        return new LocalRunner(VARIANTS, PLAYERS, concurrency);
    }

    public static MatchListener onGame(BiConsumer<GameOrder, GameResult> action) {
        return new MatchListener() {
            @Override
            public void finished(GameOrder order, GameResult result, Progress progress) {
                action.accept(order, result);
            }
        };
    }

    public static MatchResults run(MatchPlan plan, GameRunner runner, GameStore store) throws InterruptedException {
        return new Match(plan, VARIANTS, MatchListener.NONE).run(runner, store);
    }

    /** Plays a match and returns each game as its variant, opening and moves, in the order of the schedule. */
    public static List<String> games(MatchPlan plan, int concurrency) throws InterruptedException {
        String[] games = new String[(int) plan.schedule().games()];
        new Match(
                        plan,
                        VARIANTS,
                        onGame((order, result) -> games[order.number()] = order.variant()
                                + order.opening()
                                + result.plies().stream()
                                        .map(GameResult.Ply::move)
                                        .toList()))
                .run(runner(concurrency), GameStore.NONE);
        return new ArrayList<>(List.of(games));
    }
}
